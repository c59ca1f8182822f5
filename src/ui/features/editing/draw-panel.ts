import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { State } from '../../../core/cells/cell.ts';
import { stateName, type Rule } from '../../../core/rules/rule.ts';
import { PetriElement } from '../../shared/element.ts';
import { colourStyle } from '../../shared/state-paths.ts';
import { controls, SIDEWAYS } from '../../shared/styles/controls.ts';
import { formatPlace } from './wording.ts';

/** So many fit on the narrowest phone. */
const FEW_STATES = 7;

/** Above the bar of Draw: where the cell is, and, in a rule of many states, which one to draw. */
@customElement('petri-draw-panel')
export class DrawPanel extends PetriElement {
  static override styles = [
    controls,
    css`
      :host {
        display: contents;
      }
      .panel {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-self: center;
        max-width: min(100%, 640px);
        font-size: 0.8125rem;
      }
      p {
        display: flex;
        gap: 16px;
        justify-content: space-between;
        margin: 0;
        color: var(--soft-ink);
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      /* As wide as the states, however long a name is. */
      .panel p {
        padding: 8px 16px 0;
        contain: inline-size;
      }
      p.floating {
        align-self: center;
        padding: 4px 14px;
        font-size: 0.8125rem;
        pointer-events: none;
      }
      p > * {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      b {
        color: var(--ink);
      }
      b::first-letter {
        text-transform: uppercase;
      }
      .states {
        display: flex;
        justify-content: safe center;
        min-width: min(15rem, 100%);
        padding: 0 6px 2px;
        overflow-x: auto;
        overscroll-behavior-x: contain;
        scrollbar-width: thin;
        touch-action: pan-x;
      }
      /* The fade shows that there are more to scroll to. */
      .many {
        padding-right: 28px;
        mask-image: linear-gradient(to left, transparent, black 44px);
      }
      label {
        position: relative;
        display: grid;
        flex: 0 1 var(--control);
        place-items: center;
        width: var(--control);
        min-width: 40px;
        height: var(--control);
        cursor: pointer;
      }
      input {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        margin: 0;
        opacity: 0;
        cursor: inherit;
      }
      .swatch {
        width: 28px;
        height: 28px;
        border-radius: 9px;
        background: currentColor;
        box-shadow: inset 0 0 0 1px var(--line);
      }
      :checked + .swatch {
        outline: 2.5px solid var(--ink);
        outline-offset: 2.5px;
      }
      :focus-visible + .swatch {
        outline-color: var(--accent);
      }
      /* Stacked on the bar and under a notice, it would hide the middle of so low a board. */
      @media (orientation: portrait) and (max-height: 600px) {
        .panel {
          order: -1;
          margin-bottom: auto;
        }
      }
      @media ${SIDEWAYS} {
        .panel {
          grid-template-columns: 10.5rem minmax(0, 1fr);
          align-items: center;
        }
        .panel p {
          flex-direction: column;
          gap: 0;
          padding: 0 0 0 16px;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { board } = this.app;
    const [rule, chosen] = [board.rule.value!, board.drawState.value];
    const cell = board.cursor.cell.value ?? board.lastDrawn.value;
    const place = cell && html`<span aria-label="Cell">${formatPlace(cell)}</span>`;
    if (rule.states === 2) return place ? html`<p class="floating">${place}</p>` : nothing;

    const states = Array.from({ length: rule.states }, (_, state) => state);
    return html`<div class="panel floating arriving">
      <p><b>${labelOf(rule, chosen)}</b>${place}</p>
      <div
        class="states ${rule.states > FEW_STATES ? 'many' : ''}"
        role="radiogroup"
        aria-label="State to draw"
      >
        ${guard([rule, chosen], () => states.map((state) => this.swatch(rule, state)))}
      </div>
    </div>`;
  }

  private swatch(rule: Rule, state: State): TemplateResult {
    const { drawState } = this.app.board;
    const name = labelOf(rule, state);
    return html`<label title=${name}>
      <input
        type="radio"
        name="state"
        aria-label=${name}
        .checked=${state === drawState.value}
        @change=${() => (drawState.value = state)}
      />
      <span class="swatch" style=${colourStyle(state, rule)}></span>
    </label>`;
  }
}

/** A state that has no name of its own is called by its number, which need not be said twice. */
function labelOf(rule: Rule, state: State): string {
  const name = stateName(rule, state);
  return name === `state ${state}` ? name : `${name} (${state})`;
}
