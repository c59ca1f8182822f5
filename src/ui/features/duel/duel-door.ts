import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LEVELS } from '../../../duel/computer.ts';
import { positionOf, resultOf } from '../../../duel/game.ts';
import type { StoredDuel } from '../../../storage/duel-format.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { row } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { piece, pieces } from './pieces.ts';
import { nextDuel, savedDuel, saveDuel, type Opponent } from './saved-duels.ts';
import './seat-list.ts';
import { createLinkedDuel } from './seats.ts';
import { LEVEL_NAMES } from './wording.ts';

const isOver = ({ game }: StoredDuel): boolean => Boolean(resultOf(positionOf(game)));

/** The ways into a duel. Each opponent has a game of its own, so beginning one never ends another. */
@customElement('petri-duel-door')
export class DuelDoor extends PetriElement {
  static override styles = [
    forms,
    pieces,
    css`
      :host {
        gap: 10px;
      }
      h3 {
        display: flex;
        gap: 6px;
        align-items: center;
        margin: 0;
        color: inherit;
        font-size: 1.125rem;
      }
      h3 span {
        margin-left: 4px;
      }
      .levels {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 6px;
      }
      .levels button {
        display: grid;
        align-content: center;
        min-height: 64px;
        padding: 4px;
        border-radius: 18px;
        background: var(--accent-wash);
        font-weight: 600;
      }
      .levels small {
        color: inherit;
        font-size: 0.75rem;
        font-weight: 400;
        line-height: 1.2;
      }
    `,
  ];

  @state() private isCreating = false;
  @state() private errorText = '';

  override render(): TemplateResult {
    return html`<h3>${piece(0)}${piece(1)}<span>Duel</span></h3>
      <p>Two sides share a board. Kill a cell or give birth to one, and Life does the rest.</p>
      <fieldset>
        <legend>Against the computer</legend>
        <div class="levels">
          ${LEVELS.map((level) => {
            const progress = progressAgainst(level);
            return html`<button @click=${() => this.open(level)}>
              ${LEVEL_NAMES[level]} ${progress ? html`<small>${progress}</small>` : nothing}
            </button>`;
          })}
        </div>
      </fieldset>
      <div class="rows">
        ${row('together', 'Two on this device', () => this.open('friend'), progressAgainst('friend'))}
        ${row('share', 'By link', () => this.invite(), this.isCreating ? 'Making it…' : 'Live, or over days')}
      </div>
      ${errorLine(this.errorText)}
      <petri-duel-seats .app=${this.app}></petri-duel-seats>`;
  }

  private open(opponent: Opponent): void {
    const saved = savedDuel(opponent);
    if (saved && isOver(saved)) saveDuel(opponent, nextDuel(saved));
    this.app.sheet.open('duel', { opponent });
  }

  private async invite(): Promise<void> {
    if (this.isCreating) return;
    this.isCreating = true;
    this.errorText = await errorTextOf('Could not make a duel', async () => {
      const room = await createLinkedDuel();
      if (this.isInUse) this.app.sheet.open('duel', { room });
    });
    this.isCreating = false;
  }
}

/** Empty unless a game is under way. */
function progressAgainst(opponent: Opponent): string {
  const saved = savedDuel(opponent);
  const moves = saved && !isOver(saved) ? saved.game.moves.length : 0;
  return moves > 0 ? `Resume at move ${moves + 1}` : '';
}
