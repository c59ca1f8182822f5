// What stepping a strip changed, exactly enough to wake only the words that can see it.
//
// While a run of words is stepped, two logs take a bit from each row of each word: see
// `logEmptyRows` and `logEmptyEnds`. Afterwards they are moved to the run's place in the strip.

import { andNot, everyRow, or, shiftEast, shiftWest, Word } from './word';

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

  @inline add(run: u32, sameRows: Word, sameEnds: Word): void {
    this.anywhere = or(this.anywhere, changedIn(run, sameRows));
    this.atWestEnd = or(this.atWestEnd, changedIn(run, shiftEast(sameEnds, LOG_BITS)));
    this.atEastEnd = or(this.atEastEnd, changedIn(run, sameEnds));
  }
}

/** The log has the run's last word in its top bit. */
// @inline
function changedIn(run: u32, log: Word): Word {
  return andNot(everyRow(run), shiftWest(log, clz(run)));
}
