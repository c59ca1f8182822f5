import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addDays, monthOf, weekdayOf, type Day } from '../../../puzzle/days.ts';
import { isOnTime, streakOf, type DayProgress } from '../../../puzzle/progress.ts';
import { formatDay, formatStanding } from '../../../puzzle/wording.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { forms } from '../../shared/styles/forms.ts';
import { savedDay, savedDays } from './saved-puzzles.ts';
import { today } from './today.ts';

/** A month of puzzles, and how far each has come. Opening one also sends `chosen`. */
@customElement('petri-puzzle-calendar')
export class PuzzleCalendar extends PetriElement {
  static override styles = [
    forms,
    css`
      :host {
        gap: 2px;
        text-align: center;
      }
      .month {
        display: flex;
        align-items: center;
        justify-content: space-between;
      }
      .days {
        display: grid;
        grid-template-columns: repeat(7, minmax(0, 1fr));
      }
      .days button {
        min-width: 0;
        min-height: 44px;
        border: 2px solid var(--surface);
        background: var(--well);
        font-variant-numeric: tabular-nums;
      }
      .days button:disabled {
        background: none;
      }
      .days [aria-current='date'] {
        font-weight: 700;
        text-decoration: underline 2px;
        text-underline-offset: 4px;
      }
      .days .begun {
        border: 2px dashed var(--soft-ink);
      }
      .days .late {
        background: var(--accent-wash);
        box-shadow: inset 0 0 0 2px var(--accent);
      }
      .days .on-time {
        background: var(--accent);
        color: var(--on-accent);
      }
    `,
  ];

  /** Any day of the month in view. */
  @property() shown = today.peek();

  override render(): TemplateResult {
    const days = monthOf(this.shown);
    const [before, after] = [addDays(days[0]!, -1), addDays(days.at(-1)!, 1)];
    const saved = savedDays();
    const { current, best } = streakOf(saved, today.value);
    const solved = saved.filter(({ solvedOn }) => solvedOn).length;
    return html`<div class="month">
        <button class="round" aria-label="Earlier month" @click=${() => (this.shown = before)}>
          ${icon('previous')}
        </button>
        <p>
          <b aria-live="polite">${formatDay(this.shown, { month: 'long', year: 'numeric' })}</b>
          <br /><small>${solved} solved · streak ${current} · best ${best}</small>
        </p>
        <button
          class="round"
          aria-label="Later month"
          ?disabled=${after > today.value}
          @click=${() => (this.shown = after)}
        >
          ${icon('next')}
        </button>
      </div>
      <div class="days">
        ${[...'MTWTFSS'].map((letter) => html`<small aria-hidden="true">${letter}</small>`)}
        ${days.map((day) => this.dayButton(day))}
      </div>`;
  }

  /** A day to come is closed, unless a link or another clock has opened it. */
  private dayButton(day: Day): TemplateResult {
    const progress = savedDay(day);
    const date = formatDay(day, { day: 'numeric', month: 'long' });
    return html`<button
      class=${progress ? classOf(progress) : ''}
      style="grid-column: ${weekdayOf(day) + 1}"
      aria-label=${progress ? `${date}: ${formatStanding(progress)}` : date}
      aria-current=${day === today.value ? 'date' : nothing}
      ?disabled=${day > today.value && !progress}
      @click=${() => this.open(day)}
    >
      ${Number(day.slice(8))}
    </button>`;
  }

  private open(day: Day): void {
    this.app.sheet.open('puzzle', day);
    this.dispatchEvent(new Event('chosen'));
  }
}

function classOf(progress: DayProgress): string {
  if (!progress.solvedOn) return 'begun';
  return isOnTime(progress) ? 'on-time' : 'late';
}
