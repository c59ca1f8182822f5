// A word is as many 32-cell rows as the machine handles at once: here four, with SIMD. The scalar
// build swaps this file for word.scalar.ts; no other kernel source knows the difference.

export type Word = v128;

export const WORD_ROWS: i32 = 4;

// @inline
export function everyRow(bits: u32): Word {
  return i32x4.splat(bits);
}

// @inline
export function and(a: Word, b: Word): Word {
  return v128.and(a, b);
}

// @inline
export function andNot(a: Word, b: Word): Word {
  return v128.andnot(a, b);
}

// @inline
export function or(a: Word, b: Word): Word {
  return v128.or(a, b);
}

// @inline
export function xor(a: Word, b: Word): Word {
  return v128.xor(a, b);
}

// @inline
export function shiftEast(word: Word, columns: i32): Word {
  return i32x4.shl(word, columns);
}

// @inline
export function shiftWest(word: Word, columns: i32): Word {
  return i32x4.shr_u(word, columns);
}

/** The word that starts one row into `upper`, and runs on into `lower`. */
// @inline
export function oneRowOn(upper: Word, lower: Word): Word {
  return i32x4.shuffle(upper, lower, 1, 2, 3, 4);
}

// @inline
export function twoRowsOn(upper: Word, lower: Word): Word {
  return i32x4.shuffle(upper, lower, 2, 3, 4, 5);
}

/**
 * Shifts a bit into the top of both halves of each row of `log`: 1 where those of `a` and `b` are
 * equal. A log starts empty and takes up to 16 bits, so an average is that shift, and never rounds.
 */
// @inline
export function logEqualRows(log: Word, a: Word, b: Word): Word {
  return i16x8.avgr_u(log, i32x4.eq(a, b));
}

/** The same for each half on its own: 1 where `word` has the cell that `rowEnds` has there. */
// @inline
export function logEnds(log: Word, word: Word, ends: Word): Word {
  return i16x8.avgr_u(log, i16x8.eq(and(word, ends), ends));
}

const ROW_ENDS = memory.data<u32>([0x80000001, 0x80000001, 0x80000001, 0x80000001], 16);

/** The first and last cell of every row. V8 would build a constant anew wherever it is used. */
// @inline
export function rowEnds(): Word {
  return load<Word>(ROW_ENDS);
}

// @inline
export function firstRow(word: Word): u32 {
  return i32x4.extract_lane(word, 0);
}

// @inline
export function lastRow(word: Word): u32 {
  return i32x4.extract_lane(word, 3);
}

/** The bits that are set in any row. */
// @inline
export function anyRow(word: Word): u32 {
  const halves = or(word, i32x4.shuffle(word, word, 2, 3, 0, 1));
  return firstRow(or(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)));
}

/** Loads rows of 16 cells from two places, side by side as rows of 32. */
// @inline
export function sideBySide(west: usize, east: usize): Word {
  return i16x8.shuffle(v128.load64_zero(west), v128.load64_zero(east), 0, 8, 1, 9, 2, 10, 3, 11);
}

/** Stores the low 16 cells of each row, packed. */
// @inline
export function storeLowHalves(to: usize, word: Word): void {
  v128.store64_lane(to, i16x8.shuffle(word, word, 0, 2, 4, 6, 0, 2, 4, 6), 0);
}
