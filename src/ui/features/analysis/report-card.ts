import type { Signal } from '@preact/signals-core';
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Explanation } from '../../../analysis/explain.ts';
import type { Finding } from '../../../analysis/finding.ts';
import { formatMatrix } from '../../../camera/matrix.ts';
import { middleOfCell } from '../../../camera/view.ts';
import { hexagonPath, latticeOf, toPlane, type Lattice } from '../../../core/geometry/lattice.ts';
import { ALIVE, type Point } from '../../../core/cells/cell.ts';
import { counted, grouped } from '../../../core/phrases.ts';
import {
  COUNTED,
  NEIGHBOUR_OFFSETS,
  type Neighbourhood,
} from '../../../core/rules/neighbourhood.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { controls } from '../../shared/styles/controls.ts';
import { analysisClient } from './analysis-client.ts';
import { objectPicture, objectPictureStyles } from './object-picture.ts';

/** What is known so far of the cell or cells that were asked about. */
export interface Report {
  readonly cell?: Point;
  readonly why?: Explanation;
  readonly neighbourhood?: Neighbourhood;
  readonly finding?: Finding;
  readonly searching?: boolean;
  /** The generation that it speaks of, where the world has run on since. */
  readonly asOf?: bigint;
  /** It only keeps up with a running room. */
  readonly unasked?: boolean;
}

/** How many pixels are kept free between the pressed cell and the card. */
const HEADROOM = 56;

@customElement('petri-report-card')
export class ReportCard extends PetriElement<BoardContext> {
  static override styles = [
    controls,
    objectPictureStyles,
    css`
      section {
        display: flex;
        align-items: start;
        padding: 2px 2px 2px 14px;
        font-size: 0.875rem;
        text-wrap: pretty;
      }
      [role='status'] {
        display: grid;
        flex: 1;
        gap: 10px;
        align-self: center;
        min-width: 0;
        padding: 12px 0;
      }
      .row {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: 12px;
        align-items: center;
      }
      .row + .row {
        margin-right: -34px;
        padding-top: 10px;
        border-top: 1px solid var(--line);
      }
      h2,
      p {
        margin: 0;
      }
      h2 {
        font-size: 1.0625rem;
        line-height: 1.25;
      }
      .when,
      small,
      code {
        display: block;
        color: var(--soft-ink);
        font-size: 0.8125rem;
      }
      code {
        overflow: hidden;
        font-family: ui-monospace, monospace;
        text-overflow: ellipsis;
        user-select: all;
        -webkit-user-select: all;
      }
      .stale .portrait {
        opacity: 0.4;
      }
      .portrait.diagram {
        stroke: none;
      }
      .portrait .dead {
        fill: var(--line);
      }
      .portrait .self {
        fill: none;
        stroke: var(--highlight);
        stroke-width: 0.14;
      }
      @media (max-height: 640px) {
        small {
          display: none;
        }
      }
    `,
  ];

  report!: Signal<Report>;
  close!: () => void;

  override render(): TemplateResult {
    const { why, neighbourhood, finding, searching, asOf, unasked } = this.report.value;
    const done = searching ? analysisClient.progress.value : undefined;
    const waiting = searching
      ? 'Looking…'
      : 'Tap any cell to see what it is, and what it does next.';
    return html`<section class="floating arriving" aria-label="Identify">
      <div role="status" aria-busy=${Boolean(searching)} aria-live=${unasked ? 'off' : 'polite'}>
        ${finding ? what(finding, this.app.board.camera.lattice, searching) : nothing}
        ${
          why
            ? html`<div class="row">
                ${diagram(why, neighbourhood!)}
                <p>${why.sentence}</p>
              </div>`
            : nothing
        }
        ${why || finding ? nothing : html`<p>${waiting}</p>`}
        ${done === undefined ? nothing : html`<p class="when">Run for ${counted(done, 'generation')} so far</p>`}
        ${asOf === undefined ? nothing : html`<p class="when">At generation ${grouped(asOf)}</p>`}
      </div>
      <button class="round" aria-label="Close" @click=${() => this.close()}>
        ${icon('close')}
      </button>
    </section>`;
  }

  /** The card must not cover what it speaks of. */
  override updated(): void {
    const { cell, unasked } = this.report.value;
    if (!cell || unasked) return;
    const { animator } = this.app.board;
    const { top, left, right } = this.getBoundingClientRect();
    const [across, down] = middleOfCell(animator.destination, cell);
    const [x, y] = [across + innerWidth / 2, down + innerHeight / 2];
    const covered = x > left - HEADROOM && x < right + HEADROOM && y > top - HEADROOM + 1;
    if (covered && y < innerHeight) animator.pan([0, top - HEADROOM - y]);
  }
}

function what(
  { cells, title, facts, apgcode, about }: Finding,
  lattice: Lattice,
  stale = false,
): TemplateResult {
  return html`<div class="row ${stale ? 'stale' : ''}">
    ${objectPicture(cells, lattice)}
    <div>
      <h2>${title}</h2>
      <p>${facts}</p>
      ${apgcode ? html`<code>${apgcode}</code>` : nothing}
      ${about ? html`<small>${about}</small>` : nothing}
    </div>
  </div>`;
}

/** The cell, among those of its neighbours that the rule counts. */
function diagram({ state, neighbours }: Explanation, neighbourhood: Neighbourhood): TemplateResult {
  const lattice = latticeOf({ neighbourhood });
  const bead = (x: number, y: number, look: string): TemplateResult =>
    lattice === 'hexagonal'
      ? svg`<path class=${look} d=${hexagonPath(x - 0.5, y - 0.5, 0.85)} />`
      : svg`<rect class=${look} x=${x - 0.4} y=${y - 0.4} width="0.8" height="0.8" rx="0.24" />`;
  const around = NEIGHBOUR_OFFSETS.map(([x, y], bit) =>
    (COUNTED[neighbourhood] >> bit) & 1
      ? bead(x, y, (neighbours >> bit) & 1 ? '' : 'dead')
      : nothing,
  );
  return html`<svg class="portrait diagram" viewBox="-1.6 -1.6 3.2 3.2" aria-hidden="true">
    <g transform=${formatMatrix(toPlane(lattice))}>
      ${around} ${bead(0, 0, state === ALIVE ? '' : 'dead')} ${bead(0, 0, 'self')}
    </g>
  </svg>`;
}
