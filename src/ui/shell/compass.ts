import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { angleOf } from '../../camera/matrix.ts';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { controls } from '../shared/styles/controls.ts';

/** Shows only while the board is turned, and turns it back. */
@customElement('petri-compass')
export class Compass extends PetriElement<App> {
  static override styles = [
    controls,
    css`
      span {
        display: grid;
        color: var(--highlight);
        will-change: rotate;
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const angle = angleOf(this.app.board.camera.view.value.matrix);
    if (Math.abs(angle) < 1e-6) return nothing;
    const { label, run } = this.app.features.actions.north;
    return html`<button
      class="round floating arriving"
      aria-label=${label}
      title=${label}
      @click=${run}
    >
      <span style="rotate: ${angle}rad">${icon('compass')}</span>
    </button>`;
  }
}
