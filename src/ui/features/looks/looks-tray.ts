import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { capitalised } from '../../../core/phrases.ts';
import { LOOKS, sameLook } from '../../../render/looks.ts';
import { hasOwnColours } from '../../../render/tones.ts';
import { PetriElement } from '../../shared/element.ts';
import { controls } from '../../shared/styles/controls.ts';
import { swatchOf } from './swatch.ts';

const OWN_COLOURS = 'This rule keeps its own colours.';

/** A picture of each look. The board stays in view, so that a choice is seen at once. */
@customElement('petri-looks-tray')
export class LooksTray extends PetriElement {
  static override styles = [
    controls,
    css`
      div {
        display: grid;
        grid-template-columns: repeat(${Object.keys(LOOKS).length}, minmax(var(--control), 1fr));
        padding: 8px 8px 4px;
      }
      p {
        grid-column: 1 / -1;
        margin: 2px 8px 6px;
        color: var(--soft-ink);
        font-size: 0.8125rem;
        text-align: center;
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
    const { settings, board } = this.app;
    const theme = settings.theme.value;
    return html`<div class="floating arriving" role="group" aria-label="Looks">
      ${hasOwnColours(board.rule.value!) ? html`<p>${OWN_COLOURS}</p>` : nothing}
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
