import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Challenge } from '../../analysis/lessons/challenges.ts';
import { cellsIn, toggled } from '../../analysis/lessons/dish.ts';
import type { Verdict } from '../../analysis/lessons/judge.ts';
import type { Shape, Spot } from '../../analysis/shape.ts';
import { counted, grouped } from '../../core/phrases.ts';
import { PetriElement } from '../element.ts';
import { spellFailure } from '../failure.ts';
import '../learning/dish.ts';
import { Playback } from '../learning/playback.ts';
import { achieve, challenge, nextChallenge, progress } from '../learning/progress.ts';
import { lessonStyles } from '../learning/styles.ts';
import { actionRow } from '../styles/action-row.ts';
import { forms } from '../styles/forms.ts';
import { analyst } from '../understanding/analyst.ts';

type Button = readonly [label: string, run: () => unknown];

@customElement('petri-challenge-sheet')
export default class ChallengeSheet extends PetriElement {
  static override styles = [
    forms,
    actionRow,
    lessonStyles,
    css`
      :host {
        --around-dish: 244px;
        --widest-dish: 464px;
      }
      @media (min-height: 641px) {
        :host {
          --around-dish: 300px;
        }
      }
    `,
  ];

  @state() private own: Shape = [];
  @state() private verdict?: Verdict;
  /** A hint, or why a tap or a run did nothing. */
  @state() private remark = '';
  private challenge!: Challenge;
  private readonly playback = new Playback(this);

  override willUpdate(): void {
    if (this.watch(challenge) === this.challenge) return;
    this.challenge = challenge.value;
    this.edit(progress.value.solutions[this.challenge.id] ?? this.challenge.dish.start);
  }

  override render(): TemplateResult {
    const { title, mostCells, dish } = this.challenge;
    const [[otherLabel, other], [primaryLabel, primary]] = this.buttons();
    return html`
      <div>
        <h3>${title} <span>${this.own.length} of ${counted(mostCells, 'cell')}</span></h3>
        <p role="status" aria-busy=${this.playback.playing}>${this.guidance()}</p>
      </div>
      <petri-dish
        .dish=${dish}
        .cells=${this.playback.cells ?? cellsIn(dish, this.own)}
        ?running=${Boolean(this.verdict)}
        @flip=${this.flip}
      ></petri-dish>

      <div class="actions">
        <button @click=${() => this.app.sheet.set('learn')} aria-label="List of challenges">
          List
        </button>
        <button @click=${other}>${otherLabel}</button>
        <button class="primary" @click=${primary}>${primaryLabel}</button>
      </div>
    `;
  }

  /** One paragraph says whatever matters now, which leaves a small screen to the dish. */
  private guidance(): TemplateResult | string {
    const { verdict, playback, remark } = this;
    if (playback.playing) return html`Generation ${grouped(playback.generation)}`;
    if (verdict?.solved) return html`<b class="won">Solved!</b> ${verdict.story}`;
    if (verdict) return html`<b>Not yet.</b> ${verdict.story}`;
    return remark || this.challenge.task;
  }

  private buttons(): [other: Button, primary: Button] {
    const edit = (): void => this.edit(this.own);
    const hint: Button = ['Hint', () => this.edit(this.own, this.challenge.hint)];
    if (!this.verdict) return [hint, ['Run', () => this.run()]];
    if (this.playback.playing) {
      return [
        ['Edit', edit],
        ['Skip', () => this.playback.skip()],
      ];
    }
    if (!this.verdict.solved) return [hint, ['Try again', edit]];
    const next = nextChallenge(this.challenge);
    const finish: Button = ['Finish', () => this.app.sheet.set('learn')];
    return [['Edit', edit], next ? ['Next', () => challenge.set(next)] : finish];
  }

  private flip({ detail: { x, y } }: CustomEvent<Spot>): void {
    const own = toggled(this.own, x, y);
    if (own.length <= this.challenge.mostCells) this.edit(own);
    else this.remark = 'Tap one away to place another.';
  }

  private edit(own: Shape, remark = ''): void {
    this.playback.stop();
    [this.own, this.remark, this.verdict] = [own, remark, undefined];
  }

  private async run(): Promise<void> {
    const { own } = this;
    const { id, dish } = this.challenge;
    try {
      const verdict = await analyst.ask('judge', id, own);
      if (verdict.solved) achieve(this.app, { solutions: { [id]: own } });
      if (own !== this.own || !this.isConnected) return;
      this.verdict = verdict;
      this.playback.play(cellsIn(dish, own), verdict.generations);
    } catch (error) {
      this.remark = spellFailure('Could not run it', error);
    }
  }
}
