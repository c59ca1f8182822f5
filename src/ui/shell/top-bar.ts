import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { isAvailable } from '../shared/feature.ts';
import { icon } from '../shared/icons.ts';
import { controls, NARROW } from '../shared/styles/controls.ts';
import { formatCount } from '../shared/wording.ts';
import './compass.ts';

/** The counters, undo and redo, and the way into the menu. */
@customElement('petri-top-bar')
export class TopBar extends PetriElement<App> {
  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 8px 6px;
        align-items: start;
      }
      .room-for-counters {
        display: flex;
        container-type: inline-size;
      }
      .counters {
        display: grid;
        align-content: center;
        min-width: min(8.5rem, 100%);
        max-width: 100%;
        min-height: var(--control);
        padding: 4px 14px;
        color: var(--soft-ink);
        font-size: 0.75rem;
        line-height: 1.35;
        text-align: left;
      }
      .counters:disabled {
        opacity: 1;
      }
      [aria-expanded='true'] {
        background: var(--accent-wash);
      }
      /* A long count first shortens its label, and only then shrinks. It is never cut. */
      .counters span {
        display: flex;
        gap: 0.35em;
        align-items: baseline;
        min-width: 0;
        font-size: min(1em, (100cqw - 28px) / (2.6 + 0.7 * var(--characters)));
      }
      /* The end of the word wraps out of sight. */
      small {
        min-width: 2.2em;
        height: 1.35em;
        overflow: hidden;
        font: inherit;
      }
      b {
        color: var(--ink);
        font-size: 1.08em;
        font-variant-numeric: tabular-nums;
      }
      .buttons {
        display: flex;
      }
      .beneath {
        display: flex;
        grid-column: 2;
        gap: 8px;
        justify-self: end;
      }
      /* Where the bar has no room for Looks, it floats beneath. */
      .buttons .looks {
        display: none;
      }
      @media (min-width: 480px) {
        .buttons .looks {
          display: grid;
        }
        .beneath .floating {
          display: none;
        }
      }
      /* The menu has it too. */
      @media ${NARROW} {
        .patterns {
          display: none;
        }
      }
      @media (min-width: 700px) {
        .counters {
          display: flex;
          flex-wrap: wrap;
          gap: 0 20px;
          padding: 4px 20px;
          font-size: 0.875rem;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const status = this.app.board.status.value;
    if (!status) return nothing;
    const { features } = this.app;
    const { timeline } = features.actions;
    return html`
      <div class="room-for-counters">
        <button
          class="counters floating"
          title="Timeline"
          data-control="timeline"
          aria-expanded=${Boolean(timeline.isOn?.())}
          ?disabled=${!isAvailable(timeline, status)}
          @click=${timeline.run}
        >
          ${counter(html`Gen<wbr />eration`, status.generation)}
          ${counter(html`Pop<wbr />ulation`, status.population)}
          <span class="unseen">Timeline</span>
        </button>
      </div>
      <div class="buttons floating">
        ${features.fill('badge')}
        ${status.capabilities.undo ? [this.button('undo', status.canUndo), this.button('redo', status.canRedo)] : nothing}
        ${this.button('looks', true)} ${this.button('patterns', true)} ${this.button('menu', true)}
      </div>
      <div class="beneath">
        <petri-compass .app=${this.app}></petri-compass>
        <div class="floating">${this.button('looks', true)}</div>
      </div>
    `;
  }

  private button(
    name: 'undo' | 'redo' | 'looks' | 'patterns' | 'menu',
    enabled: boolean,
  ): TemplateResult {
    const { label, run, isOn } = this.app.features.actions[name];
    return html`<button
      class="round ${name}"
      aria-label=${label}
      title=${label}
      aria-expanded=${isOn?.() ?? nothing}
      ?disabled=${!enabled}
      @click=${run}
    >
      ${icon(name)}
    </button>`;
  }
}

function counter(label: TemplateResult, count: bigint): TemplateResult {
  const digits = formatCount(count);
  const style = `--characters: ${digits.length}`;
  return html`<span style=${style}><small>${label}</small> <b>${digits}</b></span>`;
}
