// The operations of word.ts for machines without SIMD: a word is two rows in a u64.

export type Word = u64;

export const WORD_ROWS: i32 = 2;

const HALF_TOPS: u32 = 0x80008000;

// @inline
function rows(first: u32, last: u32): Word {
  return u64(first) | (u64(last) << 32);
}

// @inline
export function everyRow(bits: u32): Word {
  return rows(bits, bits);
}

// @inline
export function and(a: Word, b: Word): Word {
  return a & b;
}

// @inline
export function andNot(a: Word, b: Word): Word {
  return a & ~b;
}

// @inline
export function or(a: Word, b: Word): Word {
  return a | b;
}

// @inline
export function xor(a: Word, b: Word): Word {
  return a ^ b;
}

// @inline
export function shiftEast(word: Word, columns: i32): Word {
  return (word << columns) & everyRow(u32.MAX_VALUE << columns);
}

// @inline
export function shiftWest(word: Word, columns: i32): Word {
  return (word >> columns) & everyRow(u32.MAX_VALUE >> columns);
}

// @inline
export function oneRowOn(upper: Word, lower: Word): Word {
  return rows(lastRow(upper), firstRow(lower));
}

// @inline
export function twoRowsOn(_upper: Word, lower: Word): Word {
  return lower;
}

// @inline
export function logEqualRows(log: Word, a: Word, b: Word): Word {
  return (log >> 1) | (rows(u32(!firstRow(a ^ b)), u32(!lastRow(a ^ b))) * HALF_TOPS);
}

// @inline
export function logEnds(log: Word, word: Word, ends: Word): Word {
  const set = word & ends;
  return (log >> 1) | ((set | (set << 15)) & everyRow(HALF_TOPS));
}

// @inline
export function rowEnds(): Word {
  return everyRow(0x80000001);
}

// @inline
export function firstRow(word: Word): u32 {
  return u32(word);
}

// @inline
export function lastRow(word: Word): u32 {
  return u32(word >> 32);
}

// @inline
export function anyRow(word: Word): u32 {
  return firstRow(word) | lastRow(word);
}

// @inline
export function sideBySide(west: usize, east: usize): Word {
  return rows(
    u32(load<u16>(west)) | (u32(load<u16>(east)) << 16),
    u32(load<u16>(west, 2)) | (u32(load<u16>(east, 2)) << 16),
  );
}

// @inline
export function storeLowHalves(to: usize, word: Word): void {
  store<u16>(to, u16(firstRow(word)));
  store<u16>(to, u16(lastRow(word)), 2);
}
