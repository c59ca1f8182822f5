// What stepping a strip changed, exactly enough to wake only the words that can see it.
//
// While a run of words is stepped, two logs take a bit from each row of each word: see
// `logEqualRows` and `logEnds`. Afterwards they are moved to the run's place in the strip.

import { and, andNot, everyRow, or, shiftEast, shiftWest, Word } from './word';

/** A run has no more words than a log has bits. */
export const LOG_BITS: i32 = 16;

/** For each row of a word, the set of words in which it changed, with the top word in bit 0. */
@unmanaged
export class Changes {
  anywhere: Word;
  /** In the row's first cell, and in its last. */
  atWestEnd: Word;
  atEastEnd: Word;

  @inline clear(): void {
    this.anywhere = everyRow(0);
    this.atWestEnd = everyRow(0);
    this.atEastEnd = everyRow(0);
  }

  /** Each half of a row of a log has the run's last word in its top bit. */
  @inline add(run: u32, sameRows: Word, changedEnds: Word): void {
    const below = clz(run);
    const words = everyRow(run);
    this.anywhere = or(this.anywhere, andNot(words, shiftWest(sameRows, below)));
    this.atWestEnd = or(this.atWestEnd, shiftWest(shiftEast(changedEnds, LOG_BITS), below));
    this.atEastEnd = or(this.atEastEnd, and(words, shiftWest(changedEnds, below)));
  }
}
