import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { max, min } from '../../../core/bigints.ts';
import type { TimelineSummary } from '../../../world/timeline/timeline.ts';
import type { WorldStatus } from '../../../world/world.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { controls } from '../../shared/styles/controls.ts';
import { formatCount } from '../../shared/wording.ts';
import { curveOf, generationAt, placeOf, type TimeSpan } from './graph.ts';
import { scrubber } from './styles.ts';

/** The population graph, which is also the slider through time. */
@customElement('petri-scrubber')
export class Scrubber extends PetriElement<BoardContext> {
  static override styles = [controls, scrubber];

  @state() private timelineSummary: TimelineSummary = { samples: [], edits: [] };
  /** Where the user wants to be, until the worker has heard of it. */
  @state() private wanted?: bigint;
  private chartedFor?: WorldStatus;
  private dragging?: DOMRect;

  private get span(): TimeSpan {
    return this.app.board.status.value?.timeline ?? { start: 0n, end: 0n };
  }

  private get generation(): bigint {
    const { generation, timeline } = this.app.board.status.value!;
    return this.wanted ?? timeline.replayTo ?? generation;
  }

  override willUpdate(): void {
    const status = this.app.board.status.value;
    if (status === this.chartedFor) return;
    this.chartedFor = status;
    void this.app.notices.attempt('Could not draw the timeline', async () => {
      this.timelineSummary = await this.app.board.bridge.call('timelineSummary');
    });
  }

  override render(): TemplateResult {
    const { span, generation, timelineSummary } = this;
    const curve = curveOf(timelineSummary, span);
    const graph = (part: string): TemplateResult =>
      html`<svg class=${part} viewBox="0 0 1 1" preserveAspectRatio="none">
        <path class="area" d="${curve}V1H0z" />
        <path class="curve" d=${curve} />
        <path
          class="edits"
          d=${timelineSummary.edits.map((at) => `M${placeOf(at, span)} 1h0`).join('')}
        />
      </svg>`;
    return html`<div
        class="slider"
        role="slider"
        tabindex="0"
        aria-label="Generation"
        aria-valuemin=${Number(span.start)}
        aria-valuemax=${Number(span.end)}
        aria-valuenow=${Number(generation)}
        style=${styleMap({ '--now': `${100 * placeOf(generation, span)}%` })}
        @pointerdown=${this.grab}
        @pointermove=${this.drag}
        @lostpointercapture=${() => (this.dragging = undefined)}
        @keydown=${this.press}
      >
        <div class="track">${graph('future')} ${graph('past')} <i></i></div>
      </div>
      <p aria-hidden="true">
        <span>${formatCount(span.start)}</span><span>${formatCount(span.end)}</span>
      </p>`;
  }

  private grab(event: PointerEvent): void {
    const slider = event.currentTarget as HTMLElement;
    slider.setPointerCapture(event.pointerId);
    this.dragging = slider.firstElementChild!.getBoundingClientRect();
    this.drag(event);
  }

  private drag({ clientX }: PointerEvent): void {
    const track = this.dragging;
    if (track) void this.goTo(generationAt((clientX - track.left) / track.width, this.span));
  }

  private press(event: KeyboardEvent): void {
    const { generation } = this;
    const { start, end } = this.span;
    const page = max((end - start) / 10n, 1n);
    const targets: Record<string, bigint> = {
      ArrowLeft: generation - 1n,
      ArrowDown: generation - 1n,
      ArrowRight: generation + 1n,
      ArrowUp: generation + 1n,
      PageDown: generation - page,
      PageUp: generation + page,
      Home: start,
      End: end,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    void this.goTo(min(max(target, start), end));
  }

  /** A finger moves oftener than the worker can follow, so only its latest place is sent. */
  private async goTo(target: bigint): Promise<void> {
    const sending = this.wanted !== undefined;
    this.wanted = target;
    if (sending) return;
    for (let sent: bigint | undefined; sent !== this.wanted;) {
      sent = this.wanted;
      await this.app.board.apply({ type: 'goTo', generation: sent });
    }
    this.wanted = undefined;
  }
}
