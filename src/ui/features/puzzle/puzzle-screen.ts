import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { ShapeCell } from '../../../analysis/shape.ts';
import { counted } from '../../../core/phrases.ts';
import { blankLessonBoard } from '../../../lessons/lesson-board.ts';
import { changesOf, clueFor, hintedArea, knownClues, missOfTry } from '../../../puzzle/clues.ts';
import { hintsUsed } from '../../../puzzle/progress.ts';
import { afterTaps, RADIUS, shapeOfSquares, squareOfPlace } from '../../../puzzle/squares.ts';
import {
  formatArea,
  formatDay,
  formatMiss,
  formatSquare,
  formatStanding,
  formatTries,
  headlineOf,
  termsOf,
} from '../../../puzzle/wording.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import '../../shared/link-field.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import '../learn/lesson-board-view.ts';
import { LessonPlayer } from '../learn/lesson-player.ts';
import { linkToPuzzle } from './link.ts';
import { CLUE_WORDS, clueSign, describeMarks, drawMarks, signs, type Marks } from './marks.ts';
import './puzzle-calendar.ts';
import type { PuzzlePlay } from './puzzle-play.ts';
import './puzzle-result.ts';
import { legend, rules } from './rules.ts';
import { isAnyUnsaved } from './saved-puzzles.ts';
import { puzzleScreen } from './styles.ts';
import { today } from './today.ts';

const BOARD = blankLessonBoard(RADIUS);
/** Slow enough to follow each cell. */
const FIRST_GENERATION_MS = 560;
/** How long a solution runs on once its goal is met. */
const FURTHER_GENERATIONS = { still: 2, vanish: 1, glider: 24, match: 0 };

type Panel = 'rules' | 'link' | 'days';
/** A new `control` makes it another button to the guard against double taps. */
type Button = readonly [label: string, run: () => unknown, isOff?: boolean, control?: string];

/** A puzzle's goal, its board, what came of the last try, and the buttons. */
@customElement('petri-puzzle-screen')
export class PuzzleScreen extends PetriElement {
  static override styles = [forms, actionRow, signs, puzzleScreen];

  @property({ attribute: false }) play!: PuzzlePlay;
  /** A hint, or a word about the link that led here. */
  @property() remark = '';

  /** Stands in the board's place. */
  @state() private panel?: Panel;
  @query('petri-lesson-board') private readonly board?: HTMLElement;

  private readonly player = new LessonPlayer(this, FIRST_GENERATION_MS);

  private get isWon(): boolean {
    return Boolean(this.play.progress.solvedOn) && !this.player.playing;
  }

  async focusGoal(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('h3')?.focus();
  }

  override render(): TemplateResult {
    const { puzzle, progress } = this.play;
    const [other, primary] = this.buttons();
    // Once it is won, the result says so.
    const standing =
      isAnyUnsaved() && !this.isWon
        ? html`<span class="error">Not saved</span>`
        : `Par ${counted(puzzle.par, 'tap')}`;
    return html`<header>
        <button class="round" aria-label="All games" @click=${() => this.app.sheet.open('play')}>
          ${icon('previous')}
        </button>
        <p>
          <b>${formatDay(puzzle.day, { weekday: 'short', day: 'numeric', month: 'short' })}</b>
          <small>${standing} · ${formatTries(progress.tries.length)}</small>
        </p>
        ${this.panelButton('link', 'Link to this puzzle', icon('share'))}
      </header>
      <div class="goal">
        <h3 tabindex="-1">${headlineOf(puzzle)}</h3>
        <p>${termsOf(puzzle.goal)}</p>
      </div>
      ${this.panel ? this.renderPanel(this.panel) : this.renderBoard()}
      <p class="say" role="status" aria-busy=${this.player.playing}>
        <span>${this.panel ? nothing : this.guidance()}</span>
      </p>
      <div class="actions">
        ${this.panelButton('rules', 'How to play', '?')} ${action(other, '')}
        ${action(primary, (this.play.isReady && !this.isWon) || this.panel ? 'primary' : '')}
      </div>`;
  }

  private panelButton(panel: Panel, label: string, face: unknown): TemplateResult {
    return html`<button
      class="round"
      aria-label=${label}
      aria-expanded=${this.panel === panel}
      @click=${() => this.toggle(panel)}
    >
      ${face}
    </button>`;
  }

  private renderPanel(panel: Panel): TemplateResult {
    const { puzzle } = this.play;
    const contents = {
      rules,
      days: html`<petri-puzzle-calendar
        .app=${this.app}
        .shown=${puzzle.day}
        @chosen=${() => (this.panel = undefined)}
      ></petri-puzzle-calendar>`,
      link: html`<petri-link
          url=${linkToPuzzle(puzzle.day)}
          label="Link to this puzzle"
          subject=${headlineOf(puzzle)}
        ></petri-link>
        <p class="note">It opens this same puzzle on any day, and shows none of your tries.</p>`,
    };
    return html`<div class="panel arriving" role="group" tabindex="0">${contents[panel]}</div>`;
  }

  private renderBoard(): TemplateResult {
    const { app, play, player, isWon } = this;
    const marks = this.marks();
    return html`<div class="stage ${isWon ? 'won' : ''}">
        <petri-lesson-board
          .board=${BOARD}
          .cells=${player.cells ?? shapeOfSquares(afterTaps(play.puzzle.live, play.taps))}
          .overlay=${drawMarks(marks)}
          .describe=${(place: ShapeCell) => describeMarks(marks, squareOfPlace(place))}
          ?running=${Boolean(player.cells ?? play.progress.solvedOn)}
          @flip=${this.flip}
          @click=${() => this.isMissed() && this.tryAgain()}
        ></petri-lesson-board>
      </div>
      ${isWon ? html`<petri-puzzle-result .app=${app} .play=${play}></petri-puzzle-result>` : nothing}`;
  }

  private marks(): Marks {
    const { puzzle, progress, taps } = this.play;
    const rings = puzzle.goal.target ?? [];
    const bare: Marks = { taps: [], dying: [], born: [], rings, clues: new Map() };
    if (this.player.cells && !this.isMissed()) {
      return this.player.generation === 0 ? { ...bare, taps } : bare;
    }
    if (progress.solvedOn) return { ...bare, taps };
    const told = { ...bare, taps, clues: knownClues(puzzle, progress) };
    if (this.player.cells) return told;
    return { ...told, ...changesOf(puzzle, taps), area: hintedArea(puzzle, progress) };
  }

  /** A run that fell short has been played out, and its end is on the board. */
  private isMissed(): boolean {
    return Boolean(this.player.cells) && !this.player.playing && !this.isWon;
  }

  private guidance(): unknown {
    const { puzzle, progress, taps } = this.play;
    const { player } = this;
    if (player.playing) return `Generation ${player.generation}`;
    if (this.isWon) {
      return html`<span class="unseen">${formatStanding(progress)}.</span>`;
    }
    if (player.cells) {
      const miss = formatMiss(puzzle.goal, missOfTry(puzzle, taps), player.cells.length);
      if (!this.play.isReady) return html`${miss}<br />Watching costs no try.`;
      const clues = taps.map((tap) => {
        const clue = clueFor(puzzle, tap);
        return html` <span class="clue">
          <span class="unseen">${formatSquare(tap)}:</span>${clueSign(clue)} ${CLUE_WORDS[clue]}
        </span>`;
      });
      return html`<b>Not yet.</b> ${miss}<br />${clues}`;
    }
    const left = puzzle.par - taps.length;
    const next =
      left === 0
        ? `Try it, or move ${puzzle.par === 1 ? 'your' : 'a'} tap.`
        : `Tap ${counted(left, taps.length > 0 ? 'more square' : 'square')}, live or empty.`;
    return html`${this.remark || this.warning() + next}<br />${legend}`;
  }

  private warning(): string {
    if (isAnyUnsaved()) return 'This browser will not store it. ';
    const { puzzle, taps } = this.play;
    // A tab that was left open, or a friend's link, is easily taken for today's.
    return puzzle.day !== today.value && taps.length === 0 ? 'This is not today’s puzzle. ' : '';
  }

  private buttons(): [other: Button | undefined, primary: Button] {
    const { play, player } = this;
    if (this.panel) return [undefined, ['Back to the puzzle', () => (this.panel = undefined)]];
    const hint: Button = [
      'Hint',
      () => this.hint(),
      player.playing || !play.canHint,
      `hint ${hintsUsed(play.progress)}`,
    ];
    if (player.playing) return [hint, ['Skip', () => player.skip()]];
    if (this.isWon) {
      return [
        ['Replay', () => this.run()],
        ['Past days', () => this.toggle('days')],
      ];
    }
    if (player.cells) return [hint, [play.isReady ? 'Try again' : 'Back', () => this.tryAgain()]];
    return [hint, [play.isReady ? 'Try it' : 'Watch', () => this.run()]];
  }

  private toggle(panel: Panel): void {
    this.player.skip();
    this.panel = this.panel === panel ? undefined : panel;
  }

  private flip({ detail }: CustomEvent<ShapeCell>): void {
    this.remark = '';
    this.play.tap(squareOfPlace(detail));
  }

  private run(): void {
    const { puzzle, taps } = this.play;
    const { kind, generations } = puzzle.goal;
    this.remark = '';
    if (this.play.isReady) this.play.tryTaps();
    const further = this.play.progress.solvedOn ? FURTHER_GENERATIONS[kind] : 0;
    this.player.play(shapeOfSquares(afterTaps(puzzle.live, taps)), generations + further);
  }

  private async tryAgain(): Promise<void> {
    this.player.stop();
    if (this.play.isReady) this.play.clearMisses();
    const wasByKey = this.renderRoot.querySelector('.actions :focus-visible');
    await this.updateComplete;
    if (wasByKey) this.board?.focus();
  }

  private hint(): void {
    const { play } = this;
    if (this.isMissed() && play.isReady) play.clearMisses();
    this.player.stop();
    const given = play.hint();
    this.remark =
      given === undefined
        ? `One tap is in ${formatArea(hintedArea(play.puzzle, play.progress)!)}.`
        : `${formatSquare(given)} is right.`;
  }
}

/** One that is off keeps the focus, which a disabled button would drop. */
function action(button: Button | undefined, kind: string): unknown {
  if (!button) return nothing;
  const [label, run, isOff = false, control] = button;
  return html`<button
    class=${kind}
    aria-disabled=${isOff}
    data-control=${control ?? nothing}
    @click=${() => isOff || run()}
  >
    ${label}
  </button>`;
}
