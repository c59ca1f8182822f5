import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import type { Sheet, SheetName } from '../shared/feature.ts';
import { addIcons, icon } from '../shared/icons.ts';
import { MORE_ICONS } from '../shared/more-icons.ts';
import { controls } from '../shared/styles/controls.ts';
import { sheetFrame } from './sheet-frame-styles.ts';

addIcons(MORE_ICONS);

/** Pulled down this many pixels by its heading, a sheet closes. */
const PULL_TO_CLOSE = 80;

type LoadedSheet = Sheet & { readonly content: HTMLElement; readonly name: SheetName };

/**
 * The dialog that shows whichever sheet `app.sheet` names, loading it first. It closes at once, so
 * that the focus and the keys are back with the board; the sheet then slides away, inert, over a
 * scrim that takes any tap.
 */
@customElement('petri-sheet-frame')
export class SheetFrame extends PetriElement<App> {
  static override styles = [controls, sheetFrame];

  @query('dialog') private dialog!: HTMLDialogElement;
  @query('h2') private heading!: HTMLElement;
  @query('.content') private scroller!: HTMLElement;
  @state() private shown?: LoadedSheet;
  /** The sheet on the screen: the one that is shown, or the last, until it has slid away. */
  @state() private drawn?: LoadedSheet;

  private wanted?: SheetName;
  private pulledFrom?: number;

  override willUpdate(): void {
    const name = this.app.sheet.name.value;
    const input = this.app.sheet.input.value;
    // A sheet that is open may be opened again with another input.
    if (input !== undefined && name === this.shown?.name) {
      Object.assign(this.shown!.content, { input });
    }
    if (name === this.wanted) return;
    this.wanted = name;
    if (name) void this.load(name);
    else this.shown = undefined;
  }

  override render(): TemplateResult {
    const { drawn } = this;
    return html`<dialog
        class=${drawn ? `drawn ${drawn.shape ?? ''}` : ''}
        ?inert=${!this.shown}
        aria-labelledby="title"
        @close=${() => !this.dialog.open && this.shown && this.close()}
        @click=${(event: Event) => event.target === this.dialog && this.close()}
      >
        <header
          @pointerdown=${this.grab}
          @pointermove=${this.pull}
          @lostpointercapture=${this.letGo}
        >
          <h2 id="title" tabindex="-1">${drawn?.title}</h2>
          <button class="round" aria-label="Close" @click=${this.close}>${icon('close')}</button>
        </header>
        <div class="content" tabindex="0">${drawn?.content ?? nothing}</div>
      </dialog>
      ${drawn ? html`<div class="scrim" @touchstart=${ignore} @mousedown=${ignore}></div>` : nothing}`;
  }

  override updated(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has('shown')) return;
    if (!this.shown) return void this.slideAway();
    if (!this.dialog.open) this.dialog.showModal();
    this.scroller.scrollTop = 0;
    this.heading.focus();
  }

  private async load(name: SheetName): Promise<void> {
    const { app } = this;
    const sheet = app.features.sheets[name];
    const loaded = await app.notices.attempt(`Could not load “${sheet.title}”`, async () => {
      const { default: Content } = await sheet.load();
      if (name !== this.wanted) return;
      this.shown = this.drawn = { ...sheet, name, content: Object.assign(new Content(), { app }) };
    });
    if (!loaded) this.close();
  }

  private async slideAway(): Promise<void> {
    const { drawn, dialog } = this;
    dialog.close();
    // With reduced motion there are none.
    await Promise.allSettled(dialog.getAnimations().map(({ finished }) => finished));
    if (this.drawn === drawn) this.drawn = undefined;
  }

  private close(): void {
    this.app.sheet.close();
  }

  private grab(event: PointerEvent): void {
    if ((event.target as Element).closest('button') || event.pointerType === 'mouse') return;
    this.pulledFrom = event.clientY;
    this.dialog.style.transition = 'none';
  }

  private pull({ clientY }: PointerEvent): void {
    if (this.pulledFrom === undefined) return;
    this.dialog.style.translate = `0 ${Math.max(clientY - this.pulledFrom, 0)}px`;
  }

  private letGo({ clientY }: PointerEvent): void {
    if (clientY - (this.pulledFrom ?? Infinity) > PULL_TO_CLOSE) this.close();
    this.pulledFrom = undefined;
    this.dialog.style.translate = this.dialog.style.transition = '';
  }
}

/** Otherwise a finger that lifts once the scrim has gone would click whatever was beneath it. */
function ignore(event: Event): void {
  event.preventDefault();
}
