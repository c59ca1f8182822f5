import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import type { Topology } from '../../../core/geometry/topology.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import type { Losses } from '../../../world/losses.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { reveal } from '../../shared/error-line.ts';
import { holdStill } from '../../shared/hold-still.ts';
import { formatCount } from '../../shared/wording.ts';

/** Says how many cells another rule or board would drop. The world waits, so that it stays true. */
@customElement('petri-reshape-losses')
export class ReshapeLosses extends PetriElement<BoardContext> {
  static override styles = css`
    p {
      margin: 0;
      color: var(--soft-ink);
      font-size: 0.875rem;
      /* Clear of the button that confirms. */
      scroll-margin-bottom: 90px;
    }
    .lossy {
      color: var(--danger);
    }
  `;

  @property({ attribute: false }) rule?: Rule;
  @property({ attribute: false }) topology?: Topology;

  @state() private losses?: Losses;
  private question = '';
  private shown?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    holdStill(this.app.board, (this.shown = new AbortController()).signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shown?.abort();
  }

  override willUpdate(): void {
    const { generation, timeline } = this.app.board.status.value!;
    const moment = timeline.seek ? 'on the way' : String(generation);
    const question = JSON.stringify([this.rule?.source, this.topology, moment]);
    if (question !== this.question) void this.ask((this.question = question));
  }

  override render(): TemplateResult {
    const board = this.losses?.insteadOn;
    return html`<div role="status">
      ${board && html`<p>To suit this rule, the board will be ${board.width} × ${board.height}.</p>`}
      ${this.losses?.population || this.losses?.stateless ? this.line(this.losses) : nothing}
    </div>`;
  }

  private line({ population, offBoard, stateless }: Losses): TemplateResult {
    if (!offBoard && !stateless) return html`<p>Every cell is kept.</p>`;
    const share = (count: bigint): string =>
      `${formatCount(count)} of ${formatCount(population)} cells`;
    // Marks are no part of the population, so a share of the cells would not add up.
    const lacking =
      this.app.board.rule.value!.kind === 'history'
        ? `Trails and marks will go from ${formatCount(stateless)} dead ${stateless === 1n ? 'cell' : 'cells'}.`
        : `${share(stateless)} will go, as this rule lacks their state.`;
    return html`<p class="lossy" ${ref(reveal)}>
      ${offBoard ? `${share(offBoard)} will not fit.` : nothing} ${stateless ? lacking : nothing}
      Undo brings them back.
    </p>`;
  }

  private async ask(question: string): Promise<void> {
    const { app, rule, topology } = this;
    // Whatever fails here fails the reshape too, and the sheet says why.
    const losses = await app.board.bridge
      .call('lossesOf', { rule, topology })
      .catch(() => undefined);
    if (question === this.question) this.losses = losses;
  }
}
