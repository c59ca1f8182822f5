import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { controls } from '../shared/styles/controls.ts';

/** The buttons of the present mode; without one, those that a feature offers. */
@customElement('petri-tool-bar')
export class ToolBar extends PetriElement<App> {
  static override styles = [
    controls,
    css`
      :host {
        display: contents;
      }
      div {
        display: grid;
        grid-template-columns: repeat(var(--columns), minmax(var(--control), 68px));
        align-self: center;
        max-width: 100%;
        padding: 4px;
      }
      .long {
        grid-template-columns: repeat(var(--columns), 50px);
        max-width: none;
      }
      @media (max-width: 699px) {
        .long {
          grid-template-columns: repeat(var(--half), minmax(var(--control), 68px));
          max-width: 100%;
        }
      }

      .on {
        background: var(--accent-wash);
        color: var(--accent);
      }
      .primary {
        background: color-mix(in srgb, var(--highlight) 85%, var(--ink));
        color: var(--surface);
        font-weight: 700;
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const mode = this.app.mode.value;
    const bar = mode ? mode.bar.value : this.app.features.fill('toolBar');
    if (!bar || this.app.tray.value) return nothing;
    if (mode?.card) return html`${mode.card}`;
    const buttons = bar.buttons.filter((button) => button.icon);
    return html`${bar.above}
      <div
        class="floating arriving ${buttons.length > 6 ? 'long' : ''}"
        style="--columns: ${buttons.length}; --half: ${Math.ceil(buttons.length / 2)}"
        role="group"
        aria-label=${bar.name}
      >
        ${buttons.map(
          ({ label, icon: name, look, once, run }) =>
            html`<button class="captioned ${look ?? ''}" ?data-once=${once} @click=${run}>
              ${icon(name!)}${label}
            </button>`,
        )}
      </div>`;
  }
}
