import { SignalWatcher } from '@lit-labs/preact-signals';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Camera } from '../camera/camera.ts';
import { outlineOf, ringAround } from './cell-outlines.ts';
import { eachOf } from './each-of.ts';
import type { CellCursor } from './input/cell-cursor.ts';
import type { Marks } from './marks.ts';

/** Draws the cell cursor, the marks and the rings over the board. */
@customElement('petri-overlay')
export class Overlay extends SignalWatcher(LitElement) {
  static override styles = css`
    svg {
      position: absolute;
      top: 50%;
      left: 50%;
      width: 1px;
      height: 1px;
      overflow: visible;
      fill: none;
      stroke: var(--highlight, currentColor);
      stroke-width: 2;
      pointer-events: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      .ring {
        transform-box: fill-box;
        transform-origin: center;
        animation: ripple 480ms var(--ease, ease-out) both;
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

  @property({ attribute: false }) client!: { marks: Marks; cursor: CellCursor; camera: Camera };

  override render(): TemplateResult | typeof nothing {
    const marks = this.client.marks.shown.value;
    const cells = this.client.marks.cells.value;
    const rings = this.client.marks.rings.value;
    const cursor = this.client.cursor.cell.value;
    if (!cursor && cells.length + marks.length + rings.length === 0) return nothing;
    const view = this.client.camera.view.value;
    return html`<svg aria-hidden="true">
      ${cells.map((mark) => mark(view))} ${cursor ? outlineOf(view, cursor) : nothing}
      ${marks.map((mark) => mark(view))} ${eachOf(rings, (cell) => ringAround(view, cell))}
    </svg>`;
  }
}
