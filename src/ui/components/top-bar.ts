import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ACTIONS } from '../actions.ts';
import { PetriElement } from '../element.ts';
import { icon } from '../icons.ts';
import { controls, NARROW } from '../styles/controls.ts';
import { spellCount } from '../wording.ts';
import './compass.ts';

/** The counters, undo and redo, and the way into the menu. */
@customElement('petri-top-bar')
export class TopBar extends PetriElement {
  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, auto) auto;
        gap: 8px 6px;
        justify-content: space-between;
        align-items: start;
      }
      .counters {
        display: grid;
        align-content: center;
        min-width: 8.5rem;
        min-height: var(--control);
        padding: 4px 16px;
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
      /* A long count takes room from its label, and never a second line. */
      .counters span {
        display: flex;
        gap: 0.35em;
        align-items: baseline;
        min-width: 0;
      }
      small {
        overflow: hidden;
        font: inherit;
        text-overflow: ellipsis;
      }
      b {
        color: var(--ink);
        font-size: 0.8125rem;
        font-variant-numeric: tabular-nums;
      }
      .buttons {
        display: flex;
      }
      petri-compass {
        grid-column: 2;
        justify-self: end;
      }
      /* The menu has it too. */
      @media ${NARROW} {
        .patterns {
          display: none;
        }
      }
      @media (min-width: 700px) {
        .counters {
          grid-auto-flow: column;
          gap: 20px;
          padding: 4px 20px;
          font-size: 0.875rem;
        }
        b {
          font-size: 0.9375rem;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const status = this.watch(this.app.status);
    if (!status) return nothing;
    return html`
      <button
        class="counters floating"
        title="Timeline"
        data-control="timeline"
        aria-expanded=${this.watch(this.app.timelineShown)}
        ?disabled=${!status.timeline}
        @click=${() => ACTIONS.timeline.run(this.app)}
      >
        <span><small>Generation</small> <b>${spellCount(status.generation)}</b></span>
        <span><small>Population</small> <b>${spellCount(status.population)}</b></span>
        <span class="unseen">Timeline</span>
      </button>
      <div class="buttons floating">
        ${status.shared ? html`<petri-room-badge .app=${this.app}></petri-room-badge>` : [this.button('undo', status.canUndo), this.button('redo', status.canRedo)]}
        ${this.button('patterns', true)} ${this.button('menu', true)}
      </div>
      <petri-compass .app=${this.app}></petri-compass>
    `;
  }

  private button(name: 'undo' | 'redo' | 'patterns' | 'menu', enabled: boolean): TemplateResult {
    const { label, run } = ACTIONS[name];
    return html`<button
      class="round ${name}"
      aria-label=${label}
      title=${label}
      ?disabled=${!enabled}
      @click=${() => run(this.app)}
    >
      ${icon(name)}
    </button>`;
  }
}
