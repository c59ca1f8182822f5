import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { explain, type Explanation } from '../../analysis/explain.ts';
import { cellsIn, toggled } from '../../analysis/lessons/dish.ts';
import { FINALE, isReached, TOUR, type Stop } from '../../analysis/lessons/tour.ts';
import type { Spot } from '../../analysis/shape.ts';
import { ALIVE } from '../../core/cell.ts';
import { capitalised } from '../../core/phrases.ts';
import { LIFE } from '../../core/rule-notation.ts';
import { PetriElement } from '../element.ts';
import '../learning/dish.ts';
import { Playback } from '../learning/playback.ts';
import { achieve } from '../learning/progress.ts';
import { lessonStyles } from '../learning/styles.ts';
import { actionRow } from '../styles/action-row.ts';
import { RAIL } from '../styles/controls.ts';
import { forms } from '../styles/forms.ts';
import { drawForecast } from '../understanding/marks.ts';

/** Takes the glider from one corner of its dish to the other. */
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
    css`
      :host {
        --around-dish: 310px;
        --widest-dish: 240px;
      }
      /* Nine cells do not need the whole of the square. */
      @media ${RAIL} {
        petri-dish {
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
  @state() private own = TOUR[0]!.dish.start;
  private readonly playback = new Playback(this);

  override render(): TemplateResult {
    const stop = TOUR[this.index];
    const { heading, task, board, outcome, buttons } = stop ? this.lesson(stop) : this.finale();
    return html`
      <div aria-live="polite">
        <h3>${heading}</h3>
        <p>${task}</p>
      </div>
      ${board}
      <p class="outcome" role="status">${outcome}</p>
      <div class="actions">${buttons}</div>
    `;
  }

  private lesson(stop: Stop): Page {
    const cells = cellsIn(stop.dish, this.own);
    const why = explain(cells, LIFE);
    const reached = isReached(stop, this.own);
    const flip = ({ detail: { x, y } }: CustomEvent<Spot>): unknown =>
      (this.own = toggled(this.own, x, y));
    return {
      heading: `Rule ${this.index + 1} of ${TOUR.length}`,
      task: stop.task,
      board: html`<petri-dish
        .dish=${stop.dish}
        .cells=${cells}
        .overlay=${fateOf(why)}
        @flip=${flip}
      ></petri-dish>`,
      outcome: reached
        ? html`<b class="won">${capitalised(stop.cause)}.</b> <b>${stop.moral}</b>`
        : why.sentence,
      buttons: html`<button class="primary" ?disabled=${!reached} @click=${this.goOn}>
        Next
      </button>`,
    };
  }

  private finale(): Page {
    const cells = this.playback.cells ?? FINALE.given;
    return {
      heading: 'That is all of Life',
      task: 'Every cell follows those four rules at once, over and over. Nobody taught these five to walk.',
      board: html`<petri-dish .dish=${FINALE} .cells=${cells} running></petri-dish>`,
      outcome: 'On the board, press and hold any cell to ask what it is, and why it lives or dies.',
      buttons: html`<button @click=${this.fly}>Again</button>
        <button class="primary" @click=${() => this.app.sheet.set('learn')}>Challenges</button>`,
    };
  }

  /** The button that had the focus is disabled or gone, so the focus moves on. */
  private async goOn(): Promise<void> {
    const stop = TOUR[++this.index];
    if (stop) {
      this.own = stop.dish.start;
    } else {
      achieve(this.app, { toured: true });
      this.fly();
    }
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(stop ? 'petri-dish' : '.primary')!.focus();
  }

  private fly(): void {
    this.playback.play(FINALE.given, FLIGHT);
  }
}

/** A frame around the middle cell, and the mark of what is about to happen to it. */
function fateOf({ state, next }: Explanation): TemplateResult {
  const changing = state === next ? [] : [{ x: 0, y: 0, state: ALIVE }];
  const forecast = next ? { births: changing, deaths: [] } : { births: [], deaths: changing };
  return svg`${drawForecast(forecast)}
    <rect width="1" height="1" rx="0.3" fill="none" stroke="var(--highlight)" stroke-width="0.06" />`;
}
