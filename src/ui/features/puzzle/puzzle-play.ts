import { signal } from '@preact/signals-core';
import { knownClues, missOfTry, tapsToFind, withHint } from '../../../puzzle/clues.ts';
import type { Day } from '../../../puzzle/days.ts';
import { puzzleOf, type Puzzle } from '../../../puzzle/generator.ts';
import { freshProgress, withTry, type DayProgress } from '../../../puzzle/progress.ts';
import { SQUARES, type Square } from '../../../puzzle/squares.ts';
import { recall, remember } from '../../shared/web-storage.ts';
import { savedDay, saveDay } from './saved-puzzles.ts';
import { checkToday } from './today.ts';

/** The day and the taps that are not yet tried, with spaces between, for a reload of this tab. */
const DRAFT = 'petri.puzzle.draft.1';

let lastMade: Puzzle | undefined;

/** The door shows today's, so opening it need not make it again. */
export function puzzleFor(day: Day): Puzzle {
  if (lastMade?.day !== day) lastMade = puzzleOf(day);
  return lastMade;
}

/** One day's puzzle while it is open: the taps in hand, and what is saved of it. */
export class PuzzlePlay {
  readonly puzzle: Puzzle;
  private readonly draft = signal<readonly Square[]>([]);
  private readonly openedOn = checkToday();

  constructor(day: Day) {
    this.puzzle = puzzleFor(day);
    const [draftDay, ...taps] = (recall('sessionStorage', DRAFT) ?? '').split(' ');
    if (draftDay === day) this.place(SQUARES.filter((square) => taps.includes(String(square))));
    else this.clearMisses();
  }

  get progress(): DayProgress {
    const { day } = this.puzzle;
    return savedDay(day) ?? freshProgress(day, this.openedOn);
  }

  get taps(): readonly Square[] {
    return this.progress.solvedOn ? this.puzzle.solution : this.draft.value;
  }

  /** With fewer taps than par, a run is only watched. */
  get isReady(): boolean {
    return this.taps.length === this.puzzle.par;
  }

  get canHint(): boolean {
    return tapsToFind(this.puzzle, this.progress).length > 0;
  }

  /** A tap too many takes the place of the earliest that is not known to be right. */
  tap(square: Square): void {
    const { taps } = this;
    if (taps.includes(square)) return this.place(taps.filter((tap) => tap !== square));
    const right = this.rightTaps();
    const spare = taps.find((tap) => !right.includes(tap)) ?? taps[0];
    this.place([...taps.filter((tap) => taps.length < this.puzzle.par || tap !== spare), square]);
  }

  /** Counts the try before it is played out, so that a reload cannot take it back. */
  tryTaps(): void {
    const { puzzle, progress, taps } = this;
    saveDay(withTry(progress, taps, missOfTry(puzzle, taps) === 0 ? checkToday() : undefined));
  }

  /** Gives the tap that the hint gave away, if it did. */
  hint(): Square | undefined {
    const before = this.progress;
    const after = withHint(this.puzzle, before);
    saveDay(after);
    const given = after.revealed[before.revealed.length];
    if (given !== undefined && !this.taps.includes(given)) this.tap(given);
    return given;
  }

  /** Leaves just the taps that are known to be right. */
  clearMisses(): void {
    this.place(this.rightTaps());
  }

  private rightTaps(): Square[] {
    const known = knownClues(this.puzzle, this.progress);
    return this.puzzle.solution.filter((square) => known.has(square));
  }

  private place(taps: readonly Square[]): void {
    this.draft.value = taps.slice(0, this.puzzle.par);
    remember('sessionStorage', DRAFT, [this.puzzle.day, ...taps].join(' '));
  }
}
