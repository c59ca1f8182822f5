import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { outlineOf, ringAround } from '../shared/cell-outlines.ts';
import { eachOf } from '../shared/each-of.ts';
import { PetriElement } from '../shared/element.ts';

/** Draws the cell cursor, the marks and the rings over the board. */
@customElement('petri-overlay')
export class Overlay extends PetriElement {
  static override styles = css`
    svg {
      position: absolute;
      top: 50%;
      left: 50%;
      width: 1px;
      height: 1px;
      overflow: visible;
      fill: none;
      stroke: var(--highlight);
      stroke-width: 2;
      pointer-events: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      .ring {
        transform-box: fill-box;
        transform-origin: center;
        animation: ripple 480ms var(--ease) both;
      }
    }
    @keyframes ripple {
      from {
        scale: 0.35;
      }
      45% {
        opacity: 1;
      }
      to {
        opacity: 0;
      }
    }
  `;

  override render(): TemplateResult | typeof nothing {
    const marks = this.app.board.marks.shown.value;
    const rings = this.app.board.marks.rings.value;
    const cursor = this.app.board.cursor.cell.value;
    if (!cursor && marks.length + rings.length === 0) return nothing;
    const view = this.app.board.camera.view.value;
    return html`<svg aria-hidden="true">
      ${cursor ? outlineOf(view, cursor) : nothing} ${marks.map((mark) => mark(view))}
      ${eachOf(rings, (cell) => ringAround(view, cell))}
    </svg>`;
  }
}
