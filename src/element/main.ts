// `<petri-life>`: a pattern that runs in any page. See docs/embedding.md.

import { SignalWatcher } from '@lit-labs/preact-signals';
import { signal } from '@preact/signals-core';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../client/board-view.ts';
import '../client/overlay.ts';
import type { Tool } from '../client/input/tools/tool.ts';
import { PALETTES, type Theme } from '../render/palette.ts';
import { paletteFrom } from './colours.ts';
import { controlBar, undoButtons } from './control-bar.ts';
import { Engagement } from './engagement.ts';
import { dispatchEventsOf } from './events.ts';
import { actionOf } from './keys.ts';
import type { PetriLifeMembers } from './petri-life.js';
import { patternTextOf } from './settings.ts';
import { styles } from './styles.ts';
import { Viewer } from './viewer.ts';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
/** It opens, and runs, from this far off the screen, so that it is never seen blank. */
const NEAR = { rootMargin: '200px' };
const LOOKING: Tool = { tap: () => undefined, startDrag: () => undefined };

/** Served as `petri-life.js` it stands beside the app. Within a page's own bundle it cannot know. */
const APP_BESIDE = /^.*\/(?=petri-life\.js(?:$|\?))/.exec(import.meta.url)?.[0];

@customElement('petri-life')
export class PetriLifeElement extends SignalWatcher(LitElement) implements PetriLifeMembers {
  static override styles = styles;

  @property() src: string | null = null;
  @property() pattern: string | null = null;
  @property() rule: string | null = null;
  @property() speed: string | number | null = null;
  @property() loop: string | number | null = null;
  @property() view: string | null = null;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) editable = false;
  @property() controls: string | null = null;
  @property() theme: PetriLifeMembers['theme'] = null;
  @property() app: string | null = null;

  /** What a screen reader hears next. */
  @state() private news = '';
  private viewer?: Viewer;
  /** What the viewer was made from. */
  private source?: string;
  private isStale = true;
  private colouredFor?: Theme;
  private watching?: AbortController;
  private readonly engagement = new Engagement(this, () => this.viewer);
  private readonly inSight = signal(false);
  private readonly shownTheme = signal<Theme>('light');
  private readonly palette = signal(PALETTES.light);

  get generation(): number {
    return Number(this.viewer?.board.status.value?.generation ?? 0);
  }

  get population(): number {
    return Number(this.viewer?.board.status.value?.population ?? 0);
  }

  get playing(): boolean {
    return Boolean(this.viewer?.board.status.value?.running);
  }

  get ready(): Promise<void> {
    return this.withViewer((viewer) => viewer.ready);
  }

  play(): Promise<void> {
    return this.withViewer((viewer) => viewer.play());
  }

  pause(): Promise<void> {
    return this.withViewer((viewer) => viewer.pause());
  }

  step(generations = 1): Promise<void> {
    return this.withViewer((viewer) => viewer.step(BigInt(generations)));
  }

  reset(): Promise<void> {
    return this.withViewer((viewer) => viewer.reset());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.watching) return;
    const { signal } = (this.watching = new AbortController());
    const update = (): void => this.requestUpdate();
    const sight = new IntersectionObserver((entries) => {
      this.inSight.value = entries.at(-1)!.isIntersecting;
      if (!this.inSight.value) this.engagement.end();
    }, NEAR);
    const size = new ResizeObserver(() => this.viewer?.reframe());
    const text = new MutationObserver(() => ((this.isStale = true), update()));
    sight.observe(this);
    size.observe(this);
    text.observe(this, { childList: true, characterData: true, subtree: true });
    const openAgain = (): void => {
      [this.source, this.isStale] = [undefined, true];
      update();
    };
    darkScheme.addEventListener('change', update, { signal });
    addEventListener('online', () => this.viewer?.error.value && openAgain(), { signal });
    signal.addEventListener('abort', () =>
      [sight, size, text].forEach((each) => each.disconnect()),
    );
    openAgain();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // One that is only being moved is back by then, and goes on as it was.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.watching?.abort();
      this.viewer?.end();
      this.watching = this.viewer = this.colouredFor = undefined;
      this.inSight.value = false;
      this.requestUpdate();
    });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const isDark = this.theme === 'dark' || (this.theme !== 'light' && darkScheme.matches);
    this.shownTheme.value = isDark ? 'dark' : 'light';
    if (changed.has('speed') || changed.has('loop')) {
      // It may have been refused for just these.
      if (this.viewer?.error.value) this.source = undefined;
      else this.viewer?.retune();
    }
    if (!this.editable && this.viewer) this.viewer.board.toolName.value = 'move';
    // A running world re-renders many times a second, and its text may be long.
    if (this.isConnected && (this.isStale || changed.size > 0)) this.takeUpSource();
    if (this.inSight.value) this.viewer?.ready.catch(() => undefined);
  }

  override render(): unknown {
    const { viewer, editable } = this;
    if (!viewer) return nothing;
    const classes = [
      this.shownTheme.value,
      editable && 'editable',
      this.view && 'framed',
      this.engagement.active.value && 'engaged',
    ];
    const { status, ready } = viewer.board;
    const error = viewer.error.value;
    return html`<div
      class="frame ${classes.filter(Boolean).join(' ')}"
      role="group"
      lang="en"
      aria-label=${this.ariaLabel ?? status.value?.name ?? 'A pattern of cells'}
      aria-busy=${!error && !ready.value}
    >
      <div class="probe" @transitionend=${this.readColours}></div>
      ${error ? html`<p class="error" role="alert">${error}</p>` : keyed(viewer, this.renderViewer(viewer))}
    </div>`;
  }

  override updated(): void {
    if (this.shownTheme.value !== this.colouredFor) this.readColours();
  }

  private renderViewer(viewer: Viewer): TemplateResult {
    const { editable, engagement } = this;
    const note = viewer.note.value;
    const arrows = editable ? 'Arrows move the cursor, and Enter toggles its cell' : 'Arrows pan';
    const app = this.app ?? APP_BESIDE;
    const bar = {
      app,
      toggleDraw: editable ? () => engagement.toggleDraw() : undefined,
    };
    // A button that goes away would take the focus with it.
    const closing = (close: () => unknown) => (): void => {
      close();
      this.renderRoot.querySelector<HTMLElement>('petri-board')!.focus({ preventScroll: true });
    };
    return html`<div class="stage">
        <petri-board
          .client=${viewer.board}
          tabindex="0"
          role="application"
          aria-label="Board. Space plays, N steps, plus and minus zoom. ${arrows}."
          @click=${() => engagement.begin()}
          @keydown=${this.onKey}
        ></petri-board>
        <div class="undo" @click=${this.announce}>${editable ? undoButtons(viewer) : nothing}</div>
        ${engagement.active.value ? html`<button class="done" @click=${closing(() => engagement.end())}>Done</button>` : nothing}
        ${note && html`<div class="note"><span role="status">${note}</span><button @click=${closing(() => (viewer.note.value = undefined))}>OK</button></div>`}
      </div>
      ${this.controls === 'none' ? nothing : html`<div @click=${this.announce}>${controlBar(viewer, bar)}</div>`}
      <div class="unseen" role="status">${this.news}</div>`;
  }

  private takeUpSource(): void {
    const text = patternTextOf(this);
    const source = JSON.stringify([this.src, this.pattern, this.rule, this.view, text]);
    this.isStale = false;
    if (source === this.source) return;
    this.source = source;
    this.engagement.end();
    this.viewer?.end();
    this.viewer = new Viewer(this, text, {
      theme: this.shownTheme,
      palette: this.palette,
      inSight: this.inSight,
      modeTool: () => (this.editable ? undefined : LOOKING),
    });
    dispatchEventsOf(this.viewer, this);
  }

  /** An attribute or a text that was set just now counts already. */
  private async withViewer(task: (viewer: Viewer) => Promise<void>): Promise<void> {
    if (!this.isConnected) throw new Error('<petri-life> must be in a page first');
    await Promise.resolve();
    await this.updateComplete;
    if (!this.viewer) throw new Error('<petri-life> was removed from its page');
    await task(this.viewer);
  }

  private readColours(): void {
    const probe = this.renderRoot.querySelector('.probe');
    if (!probe) return;
    this.colouredFor = this.shownTheme.value;
    this.palette.value = paletteFrom(probe, this.colouredFor);
  }

  private onKey(event: KeyboardEvent): void {
    const { viewer } = this;
    const action = viewer?.board.ready.value && actionOf(event, viewer, this.editable);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    void viewer.attempt('That key failed', async () => {
      await action();
      await this.announce();
    });
  }

  /** Only after something that the reader did, so that a page of them stays quiet. */
  private async announce(): Promise<void> {
    const viewer = this.viewer!;
    this.news = await viewer.describe().catch(() => '');
  }
}
