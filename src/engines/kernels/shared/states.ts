// What the planes after the first mean: here, the age of a dying cell, laid out as in a block.
// The kernels of History and Super have history/states.ts in this file's place.

import { blockRow, BLOCK_SIZE, lastAge, occupiedRow, planes, ROW_BYTES } from './layout';
import { and, andNot, everyRow, or, Word, xor } from './word';

/** After `stepStates`: the cells that it changed in those planes. */
export let changedStates: Word = everyRow(0);

/** How many planes of its neighbours a cell's future depends on. */
// @inline
export function planesSeen(): i32 {
  return 1;
}

/**
 * Writes a word of each plane after the first, and returns the first.
 *
 * @param from the row above the word; so are `west` and `east`, in their strips.
 * @param alive what the rule makes of the first plane alone.
 * @param free the cells that may change.
 */
// prettier-ignore
// @inline
export function stepStates(
  from: usize, to: usize, stride: i32, _west: usize, _east: usize,
  wasAlive: Word, alive: Word, free: Word,
): Word {
  const ages = from + ROW_BYTES + stride;
  const dying = dyingCells(ages, stride);
  changedStates = age(ages, to + stride, stride, or(dying, and(andNot(wasAlive, alive), free)));
  return andNot(alive, dying);
}

// @inline
function dyingCells(ages: usize, stride: i32): Word {
  let dying = everyRow(0);
  for (let bit = 0; bit < planes - 1; bit++) dying = or(dying, load<Word>(ages + bit * stride));
  return dying;
}

/** Adds one to the age of the `ageing` cells, ends the oldest, and returns what that changed. */
// @inline
function age(from: usize, to: usize, stride: i32, ageing: Word): Word {
  let lasting = everyRow(0);
  for (let bit = 0; bit < planes - 1; bit++) {
    lasting = or(lasting, xor(load<Word>(from + bit * stride), everyRow(-((lastAge >> bit) & 1))));
  }
  let carry = ageing;
  let change = everyRow(0);
  for (let bit = 0; bit < planes - 1; bit++) {
    const before = load<Word>(from + bit * stride);
    const after = and(xor(before, carry), lasting);
    carry = and(before, carry);
    change = or(change, xor(after, load<Word>(to + bit * stride)));
    store<Word>(to + bit * stride, after);
  }
  return change;
}

/** Lays the shared block out as the kernel keeps its cells. `exportBlock` is the way back. */
// @inline
export function importBlock(): void {}

// @inline
export function exportBlock(): void {}

/** Makes the first plane of the shared block stand for all the cells that count as population. */
// @inline
export function gatherPopulation(): void {
  if (planes === 1) return;
  for (let row = 0; row < BLOCK_SIZE; row++) store<u32>(blockRow(0, row), occupiedRow(row));
}

/** From afar the state of the highest rank stands for a square: here, the lowest but 0. */
// @inline
export function rankOf(state: u8): u8 {
  return -state;
}

/** The same order, as a question for each plane from the first on: which plane decides next? */
// @inline
export function decidingPlane(question: i32): i32 {
  return planes - question;
}

/** Whether a cell with that plane's bit loses to one without it. */
// @inline
export function bitLoses(plane: i32): bool {
  return plane > 0;
}
