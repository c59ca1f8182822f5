import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Puzzle } from '../../../puzzle/generator.ts';
import { streakOf } from '../../../puzzle/progress.ts';
import { columnOf, rowOf, SIDE, type Square } from '../../../puzzle/squares.ts';
import { formatDay, formatStanding, headlineOf } from '../../../puzzle/wording.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { forms } from '../../shared/styles/forms.ts';
import './puzzle-calendar.ts';
import { puzzleFor } from './puzzle-play.ts';
import { savedDay, savedDays } from './saved-puzzles.ts';
import { checkToday, today } from './today.ts';

/** Today's puzzle, the streak, and the way to past days. */
@customElement('petri-puzzle-door')
export class PuzzleDoor extends PetriElement {
  static override styles = [
    forms,
    css`
      :host {
        gap: 4px;
      }
      h3 {
        margin-bottom: 6px;
        color: inherit;
        font-size: 1.125rem;
      }
      .today {
        display: flex;
        gap: 12px;
        align-items: center;
        padding: 10px;
        border-radius: 18px;
        background: var(--accent-wash);
        text-align: left;
      }
      .picture {
        flex: none;
        width: 64px;
        padding: 3px;
        border-radius: 10px;
        background: var(--page);
        fill: var(--accent);
      }
      .today span {
        display: grid;
        flex: 1;
      }
      .today small {
        color: inherit;
      }
      petri-puzzle-calendar {
        margin: 0 -10px;
      }
    `,
  ];

  @state() private showsDays = false;

  override connectedCallback(): void {
    super.connectedCallback();
    checkToday();
  }

  override render(): TemplateResult {
    const day = today.value;
    const puzzle = puzzleFor(day);
    const progress = savedDay(day);
    const streak = streakOf(savedDays(), day).current;
    return html`<h3>Daily puzzle</h3>
      <button class="today" @click=${() => this.app.sheet.open('puzzle', day)}>
        ${picture(puzzle)}
        <span>
          <b>${headlineOf(puzzle)}</b>
          <small>
            ${progress ? formatStanding(progress) : formatDay(day, { weekday: 'long', day: 'numeric', month: 'short' })}
          </small>
        </span>
        ${icon(progress?.solvedOn ? 'solved' : 'next')}
      </button>
      <div class="rows">
        <button aria-expanded=${this.showsDays} @click=${() => (this.showsDays = !this.showsDays)}>
          ${icon('history')} Past days ${streak ? html`<small>Streak ${streak}</small>` : nothing}
        </button>
      </div>
      ${this.showsDays ? html`<petri-puzzle-calendar .app=${this.app}></petri-puzzle-calendar>` : nothing}`;
  }
}

function picture({ live }: Puzzle): TemplateResult {
  const cell = (square: Square): TemplateResult =>
    svg`<rect x=${columnOf(square) + 0.06} y=${rowOf(square) + 0.06} width="0.88" height="0.88" rx="0.24" />`;
  return html`<svg class="picture" viewBox="0 0 ${SIDE} ${SIDE}" aria-hidden="true">
    ${live.map(cell)}
  </svg>`;
}
