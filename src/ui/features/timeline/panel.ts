import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Seek } from '../../../world/playback.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { controls } from '../../shared/styles/controls.ts';
import { progressBar } from '../../shared/styles/progress.ts';
import { formatCount } from '../../shared/wording.ts';
import { shareOf } from './graph.ts';
import './scrubber.ts';
import { timelineShown } from './state.ts';
import { panel } from './styles.ts';

/** A seek that is over sooner shows no progress, so that the buttons do not flicker. */
const QUIET_MS = 300;

/** A button that is held for this long repeats. */
const HOLD_MS = 350;
const REPEAT_MS = 70;

/** The scrubber and the buttons of time. It stays open while the board is edited. */
@customElement('petri-timeline')
export class TimelinePanel extends PetriElement {
  static override styles = [controls, progressBar, panel];

  @state() private slowSeekTo?: bigint;
  private seekTo?: bigint;
  private quiet?: number;
  private holding?: number;
  private repeated = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.letGo();
  }

  override willUpdate(): void {
    const { timeline } = this.app.board.status.value!;
    const to = timeline.seek?.to;
    if (to === this.seekTo) return;
    this.seekTo = to;
    this.slowSeekTo = undefined;
    clearTimeout(this.quiet);
    this.quiet = window.setTimeout(() => (this.slowSeekTo = to), QUIET_MS);
  }

  override render(): TemplateResult | typeof nothing {
    const { timeline, generation, capabilities } = this.app.board.status.value!;
    if (!capabilities.seek) return nothing;
    const { seek, start } = timeline;
    return html`<section class="floating arriving" aria-label="Timeline">
      <petri-scrubber .app=${this.app}></petri-scrubber>
      <div class="buttons">
        ${seek && seek.to === this.slowSeekTo ? this.underWay(seek, generation) : this.buttons(generation > start || Boolean(seek))}
      </div>
    </section>`;
  }

  private buttons(hasPast: boolean): TemplateResult {
    const { sheet } = this.app;
    if (!hasPast) this.letGo();
    return html`
      ${this.stepper('stepBack', 'Step back', html`${icon('stepBack')}Back`, hasPast)}
      ${this.stepper('step', 'Step forward', html`Forward${icon('step')}`, true)}
      <button class="go" @click=${() => sheet.open('goTo')}>Go to…</button>
      <button
        class="round"
        aria-label="Close the timeline"
        @click=${() => (timelineShown.value = false)}
      >
        ${icon('close')}
      </button>
    `;
  }

  private stepper(
    type: 'step' | 'stepBack',
    label: string,
    face: TemplateResult,
    enabled: boolean,
  ): TemplateResult {
    const step = (): void => void this.app.board.apply({ type });
    return html`<button
      aria-label=${label}
      ?disabled=${!enabled}
      @pointerdown=${() => enabled && this.hold(step)}
      @pointerup=${this.letGo}
      @pointerleave=${this.letGo}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @click=${({ detail }: MouseEvent) => (this.repeated && detail > 0) || step()}
    >
      ${face}
    </button>`;
  }

  private underWay({ from, to }: Seek, generation: bigint): TemplateResult {
    this.letGo();
    return html`<label>
        Going to <b>${formatCount(to)}</b>
        <progress .value=${shareOf(generation - from, to - from)}></progress>
      </label>
      <button class="go" @click=${() => this.app.board.apply({ type: 'pause' })}>Cancel</button>`;
  }

  private hold(step: () => void): void {
    const repeat = (): void => {
      this.repeated = true;
      this.holding = window.setTimeout(repeat, REPEAT_MS);
      step();
    };
    this.letGo();
    this.repeated = false;
    this.holding = window.setTimeout(repeat, HOLD_MS);
  }

  private letGo(): void {
    clearTimeout(this.holding);
  }
}
