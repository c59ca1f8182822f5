import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { capitalised } from '../../../core/phrases.ts';
import { LOOKS, sameLook } from '../../../render/looks.ts';
import { PetriElement } from '../../shared/element.ts';
import { controls } from '../../shared/styles/controls.ts';
import { swatchOf } from './swatch.ts';

/** A picture of each look. The board stays in view, so that a choice is seen at once. */
@customElement('petri-looks-tray')
export class LooksTray extends PetriElement {
  static override styles = [
    controls,
    css`
      div {
        display: grid;
        grid-auto-columns: minmax(var(--control), 1fr);
        grid-auto-flow: column;
        padding: 8px 8px 4px;
      }
      button {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
        padding: 4px;
        color: var(--soft-ink);
        font-size: 0.75rem;
      }
      canvas {
        width: 100%;
        border-radius: 12px;
        box-shadow: 0 0 0 1px var(--line);
      }
      [aria-pressed='true'] {
        color: var(--accent);
      }
      [aria-pressed='true'] canvas {
        box-shadow:
          0 0 0 2px var(--surface),
          0 0 0 4px var(--accent);
      }
    `,
  ];

  override render(): TemplateResult {
    const { settings } = this.app;
    const theme = settings.theme.value;
    return html`<div class="floating arriving" role="group" aria-label="Looks">
      ${Object.entries(LOOKS).map(
        ([name, look]) =>
          html`<button
            aria-pressed=${sameLook(look, settings.look.value)}
            @click=${() => settings.chooseLook(look)}
          >
            ${guard([theme], () => swatchOf(look, theme))} ${capitalised(name)}
          </button>`,
      )}
    </div>`;
  }
}
