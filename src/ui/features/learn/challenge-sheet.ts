import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Shape, ShapeCell } from '../../../analysis/shape.ts';
import { counted, grouped } from '../../../core/phrases.ts';
import { CHALLENGES, type Challenge } from '../../../lessons/challenges.ts';
import type { Verdict } from '../../../lessons/judge.ts';
import { cellsIn, toggled } from '../../../lessons/lesson-board.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import { PetriElement } from '../../shared/element.ts';
import { formatFailure } from '../../../client/failure.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { analysisClient } from '../analysis/analysis-client.ts';
import './lesson-board-view.ts';
import { LessonLink, lessonLinkStyles } from './lesson-link.ts';
import { LessonPlayer } from './lesson-player.ts';
import { nextChallenge, progress, recordProgress } from './progress.ts';
import { lessonStyles } from './styles.ts';

type Button = readonly [label: string, run: () => unknown];

@customElement('petri-challenge-sheet')
export default class ChallengeSheet extends PetriElement {
  static override styles = [
    forms,
    actionRow,
    lessonStyles,
    lessonLinkStyles,
    css`
      :host {
        --around-board: 244px;
        --widest-board: 464px;
      }
      @media (min-height: 641px) {
        :host {
          --around-board: 300px;
        }
      }
    `,
  ];

  @property({ attribute: false }) input = CHALLENGES[0]!;
  @state() private own: Shape = [];
  @state() private verdict?: Verdict;
  /** A hint, or why a tap or a run did nothing. */
  @state() private remark = '';
  private challenge!: Challenge;
  private readonly player = new LessonPlayer(this);
  private readonly link = new LessonLink(this);

  override willUpdate(): void {
    if (this.input === this.challenge) return;
    this.challenge = this.input;
    this.edit(progress.value.solutions[this.challenge.id] ?? this.challenge.board.start);
  }

  override render(): TemplateResult {
    const { id, title, mostCells, board } = this.challenge;
    if (this.link.isShown) return this.link.render(`challenge=${id}`, title);
    const [[otherLabel, other], [primaryLabel, primary]] = this.buttons();
    return html`
      <div>
        <h3>${title} <span>${this.own.length} of ${counted(mostCells, 'cell')}</span></h3>
        <p role="status" aria-busy=${this.player.playing}>${this.guidance()}</p>
      </div>
      <petri-lesson-board
        .board=${board}
        .cells=${this.player.cells ?? cellsIn(board, this.own)}
        ?running=${Boolean(this.verdict)}
        @flip=${this.flip}
      ></petri-lesson-board>

      <div class="actions">
        <button @click=${() => this.app.sheet.open('learn')} aria-label="List of challenges">
          List
        </button>
        ${this.link.button()}
        <button @click=${other}>${otherLabel}</button>
        <button class="primary" @click=${primary}>${primaryLabel}</button>
      </div>
    `;
  }

  /** One paragraph says whatever matters now, which leaves a small screen to the lesson board. */
  private guidance(): TemplateResult | string {
    const { verdict, player, remark } = this;
    if (player.playing) return html`Generation ${grouped(player.generation)}`;
    if (verdict?.solved) return html`<b class="won">Solved!</b> ${verdict.summary}`;
    if (verdict) return html`<b>Not yet.</b> ${verdict.summary}`;
    return remark || this.challenge.task;
  }

  private buttons(): [other: Button, primary: Button] {
    const edit = (): void => this.edit(this.own);
    const hint: Button = ['Hint', () => this.edit(this.own, this.challenge.hint)];
    if (!this.verdict) return [hint, ['Run', () => this.run()]];
    if (this.player.playing) {
      return [
        ['Edit', edit],
        ['Skip', () => this.player.skip()],
      ];
    }
    if (!this.verdict.solved) return [hint, ['Try again', edit]];
    const next = nextChallenge(this.challenge);
    const finish: Button = ['Finish', () => this.app.sheet.open('learn')];
    return [['Edit', edit], next ? ['Next', () => this.app.sheet.open('challenge', next)] : finish];
  }

  private flip({ detail: { x, y } }: CustomEvent<ShapeCell>): void {
    const own = toggled(this.own, x, y);
    if (own.length <= this.challenge.mostCells) this.edit(own);
    else this.remark = 'Tap one away to place another.';
  }

  private edit(own: Shape, remark = ''): void {
    this.player.stop();
    [this.own, this.remark, this.verdict] = [own, remark, undefined];
  }

  private async run(): Promise<void> {
    const { own } = this;
    const { id, board } = this.challenge;
    try {
      const verdict = await analysisClient.ask('judge', id, own);
      if (verdict.solved) recordProgress(this.app, { solutions: { [id]: own } });
      if (own !== this.own || !this.isInUse) return;
      this.verdict = verdict;
      this.player.play(cellsIn(board, own), verdict.generations);
    } catch (error) {
      if (error instanceof CancelledError) return;
      this.remark = formatFailure('Could not run it', error);
    }
  }
}
