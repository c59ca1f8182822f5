import { signal } from '@preact/signals-core';
import { sideToMove } from '../../../duel/game.ts';
import type { MatchState } from './match.ts';

/** For the last generation to be seen, and then for the next move to be seen before Life runs. */
const PAUSE_MS = { afterGeneration: 550, onMove: 850 };

export interface Shown {
  readonly generation: number;
  /** Whether the move that follows is on the board, as a draft would be. */
  readonly withMove?: boolean;
}

/** Lets the screen trail the game for a moment, so that the other side's move can be followed. */
export class MovePacer {
  readonly shown = signal<Shown | undefined>(undefined);
  private round?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private steppedAt = 0;

  follow({ game, round, mySides }: MatchState): void {
    const shown = this.shown.peek();
    const latest = { generation: game.moves.length };
    const behind = round === this.round ? latest.generation - shown!.generation : Infinity;
    this.round = round;
    if (behind === 0 && !this.timer) return;
    const isTheirMove = behind === 1 && !mySides.includes(sideToMove(shown!));
    if (!isTheirMove || matchMedia('(prefers-reduced-motion: reduce)').matches) {
      return this.show(latest);
    }
    const showMove = (): void => {
      this.shown.value = { ...shown!, withMove: true };
      this.timer = setTimeout(() => this.show(latest), PAUSE_MS.onMove);
    };
    const wait = this.steppedAt + PAUSE_MS.afterGeneration - performance.now();
    this.timer ??= setTimeout(showMove, wait);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private show(shown: Shown): void {
    this.stop();
    this.steppedAt = performance.now();
    this.shown.value = shown;
  }
}
