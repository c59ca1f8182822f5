// Which squares have to be stepped, and which may have cells.
//
// The invariant: a square that is not awake is the same two generations on. So blinkers sleep.
//
// Each 64 squares of a column have two words of marks, with a bit for each: awake, and listed as
// occupied. The queue holds the numbers of the words in which any square is awake.

import { MARKS, OCCUPIED, QUEUE, SIDE } from './board';

export const WORD_SQUARES: u32 = 64;
const LISTED: usize = 8;

/** In a pattern of wakings: the square above, the square itself, and the one below. */
const ALL_THREE: u32 = 7;

export let queueEnd: usize = QUEUE;
export let occupiedEnd: usize = OCCUPIED;

export function setQueueEnd(end: usize): void {
  queueEnd = end;
}

export function setOccupiedEnd(end: usize): void {
  occupiedEnd = end;
}

// @inline
export function marksOf(word: u32): usize {
  return MARKS + word * 16;
}

/** Wakes around a square, by a pattern for each of three columns. Gives the queue's new end. */
// @inline
export function wakeAround(end: usize, square: u32, west: u32, own: u32, east: u32): usize {
  const above = (square - 1) % WORD_SQUARES;
  if (above > WORD_SQUARES - 3) return wakeAcrossWords(end, square, west, own, east);
  const word = square / WORD_SQUARES;
  end = wake(end, word - SIDE / WORD_SQUARES, u64(west) << above, hasMiddle(west));
  end = wake(end, word, u64(own) << above, 1);
  return wake(end, word + SIDE / WORD_SQUARES, u64(east) << above, hasMiddle(east));
}

/** Rare, but inlined: a call would have the loop around it save its registers every time. */
// @inline
function wakeAcrossWords(end: usize, square: u32, west: u32, own: u32, east: u32): usize {
  for (let row: u32 = 0; row < 3; row++) {
    const middle = square + row - 1;
    const word = middle / WORD_SQUARES;
    end = wakeOne(end, word - SIDE / WORD_SQUARES, middle, (west >> row) & 1);
    end = wakeOne(end, word, middle, (own >> row) & 1);
    end = wakeOne(end, word + SIDE / WORD_SQUARES, middle, (east >> row) & 1);
  }
  return end;
}

/** A pattern that wakes any square wakes the middle one. */
// @inline
function hasMiddle(pattern: u32): u32 {
  return (pattern >> 1) & 1;
}

// @inline
function wakeOne(end: usize, word: u32, square: u32, wakes: u32): usize {
  return wake(end, word, u64(wakes) << square, wakes);
}

/** It always writes to the queue, and keeps that entry only if it is new: so it needs no branch. */
// @inline
function wake(end: usize, word: u32, squares: u64, isAny: u32): usize {
  const before = load<u64>(marksOf(word));
  store<u64>(marksOf(word), before | squares);
  store<u32>(end, word);
  return end + (usize(before < isAny) << 2);
}

/** Lists a square as occupied, unless it is already. Gives the list's new end. */
// @inline
export function list(end: usize, square: u32): usize {
  const marks = marksOf(square / WORD_SQUARES);
  const before = load<u64>(marks, LISTED);
  store<u64>(marks, before | (u64(1) << square), LISTED);
  store<u32>(end, square);
  return end + ((~usize(before >> square) & 1) << 2);
}

// @inline
export function unlist(square: u32): void {
  const marks = marksOf(square / WORD_SQUARES);
  store<u64>(marks, load<u64>(marks, LISTED) & ~(u64(1) << square), LISTED);
}

export function wakeAll(): void {
  for (let at = OCCUPIED; at < occupiedEnd; at += sizeof<u32>()) {
    queueEnd = wakeAround(queueEnd, load<u32>(at), ALL_THREE, ALL_THREE, ALL_THREE);
  }
}
