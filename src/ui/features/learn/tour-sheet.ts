import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { explain, type Explanation } from '../../../analysis/explain.ts';
import type { ShapeCell } from '../../../analysis/shape.ts';
import { ALIVE } from '../../../core/cells/cell.ts';
import { capitalised } from '../../../core/phrases.ts';
import { LIFE } from '../../../core/rules/rule-notation.ts';
import { cellsIn, toggled } from '../../../lessons/lesson-board.ts';
import { CLOSING_BOARD, isReached, TOUR, type TourStop } from '../../../lessons/tour.ts';
import { PetriElement } from '../../shared/element.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { RAIL } from '../../shared/styles/controls.ts';
import { forms } from '../../shared/styles/forms.ts';
import { drawForecast } from '../analysis/marks.ts';
import './lesson-board-view.ts';
import { LessonLink, lessonLinkStyles } from './lesson-link.ts';
import { LessonPlayer } from './lesson-player.ts';
import { recordProgress } from './progress.ts';
import { lessonStyles } from './styles.ts';

/** Takes the glider from one corner of its lesson board to the other. */
const FLIGHT = 24;

interface Page {
  readonly heading: string;
  readonly task: string;
  readonly board: TemplateResult;
  readonly outcome: TemplateResult | string;
  readonly buttons: TemplateResult;
}

@customElement('petri-tour-sheet')
export default class TourSheet extends PetriElement {
  static override styles = [
    forms,
    actionRow,
    lessonStyles,
    lessonLinkStyles,
    css`
      :host {
        --around-board: 310px;
        --widest-board: 240px;
      }
      /* Nine cells do not need the whole of the square. */
      @media ${RAIL} {
        petri-lesson-board {
          scale: 0.8;
        }
      }
      .outcome {
        color: var(--soft-ink);
      }
      .outcome :not(.won) {
        color: var(--ink);
      }
    `,
  ];

  @state() private index = 0;
  @state() private own = TOUR[0]!.board.start;
  private readonly player = new LessonPlayer(this);
  private readonly link = new LessonLink(this);

  override render(): TemplateResult {
    if (this.link.isShown) return this.link.render('tour', 'The four rules');
    const stop = TOUR[this.index];
    const { heading, task, board, outcome, buttons } = stop ? this.lesson(stop) : this.finale();
    return html`
      <div aria-live="polite">
        <h3>${heading}</h3>
        <p>${task}</p>
      </div>
      ${board}
      <p class="outcome" role="status">${outcome}</p>
      <div class="actions">${this.link.button()} ${buttons}</div>
    `;
  }

  private lesson(stop: TourStop): Page {
    const cells = cellsIn(stop.board, this.own);
    const why = explain(cells, LIFE);
    const reached = isReached(stop, this.own);
    const flip = ({ detail: { x, y } }: CustomEvent<ShapeCell>): unknown =>
      (this.own = toggled(this.own, x, y));
    return {
      heading: `Rule ${this.index + 1} of ${TOUR.length}`,
      task: stop.task,
      board: html`<petri-lesson-board
        .board=${stop.board}
        .cells=${cells}
        .overlay=${fateOf(why)}
        @flip=${flip}
      ></petri-lesson-board>`,
      outcome: reached
        ? html`<b class="won">${capitalised(stop.cause)}.</b> <b>${stop.explanation}</b>`
        : why.sentence,
      buttons: html`<button class="primary" ?disabled=${!reached} @click=${this.goOn}>
        Next
      </button>`,
    };
  }

  private finale(): Page {
    const cells = this.player.cells ?? CLOSING_BOARD.given;
    return {
      heading: 'That is all of Life',
      task: 'Every cell follows those four rules at once, over and over. Nobody taught these five to walk.',
      board: html`<petri-lesson-board
        .board=${CLOSING_BOARD}
        .cells=${cells}
        running
      ></petri-lesson-board>`,
      outcome: 'On the board, press and hold any cell to ask what it is, and why it lives or dies.',
      buttons: html`<button @click=${this.fly}>Again</button>
        <button class="primary" @click=${() => this.app.sheet.open('learn')}>Challenges</button>`,
    };
  }

  /** The button that had the focus is disabled or gone, so the focus moves on. */
  private async goOn(): Promise<void> {
    const stop = TOUR[++this.index];
    if (stop) {
      this.own = stop.board.start;
    } else {
      recordProgress(this.app, { toured: true });
      this.fly();
    }
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(stop ? 'petri-lesson-board' : '.primary')!.focus();
  }

  private fly(): void {
    this.player.play(CLOSING_BOARD.given, FLIGHT);
  }
}

/** A frame around the middle cell, and the mark of what is about to happen to it. */
function fateOf({ state, next }: Explanation): TemplateResult {
  const changing = state === next ? [] : [{ x: 0, y: 0, state: ALIVE }];
  const forecast = next ? { births: changing, deaths: [] } : { births: [], deaths: changing };
  return svg`${drawForecast(forecast)}
    <rect width="1" height="1" rx="0.3" fill="none" stroke="var(--highlight)" stroke-width="0.06" />`;
}
