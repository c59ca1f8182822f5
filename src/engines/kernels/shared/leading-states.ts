// Picks the state that stands for each square of the shared block, when it is seen from afar.
//
// All the squares of a band are decided at once. Plane by plane, in the order that states.ts
// gives, the cells that lose to another one of their square drop out.

import { BLOCK_LEVEL, BLOCK_SIZE, blockRow, occupiedRow, planes, ROW_BYTES } from './layout';
import { bitLoses, decidingPlane } from './states';

/** For each row of a band: the cells that have not dropped out. */
const RUNNING = memory.data(BLOCK_SIZE * ROW_BYTES, 16);
const ONE_STATE = memory.data(1);

/** Writes a state for each square of 2^level cells a side. */
export function plotLeadingStates(level: i32, corner: usize, stride: i32): void {
  const side = 1 << level;
  for (let top = 0; top < BLOCK_SIZE; top += side, corner += stride) {
    let occupied: u32 = 0;
    for (let row = 0; row < side; row++) {
      const cells = occupiedRow(top + row);
      store<u32>(RUNNING + row * ROW_BYTES, cells);
      occupied |= cells;
    }
    occupied = wholeSquares(occupied, side);
    for (let x = 0; x < BLOCK_SIZE; x += side) {
      store<u8>(corner + (x >> level), (occupied >> x) & 1);
    }
    for (let question = 1; occupied && question < planes; question++) {
      const plane = decidingPlane(question);
      const losing = bitLoses(plane) ? u32.MAX_VALUE : 0;
      const winners = decide(blockRow(plane, top), losing, side) & occupied;
      for (let x = 0; winners && x < BLOCK_SIZE; x += side) {
        // A cell's state is its age plus 1.
        const sample = corner + (x >> level);
        store<u8>(sample, load<u8>(sample) + (((winners >> x) & 1) << (plane - 1)));
      }
    }
  }
}

/** The state that stands for all of the shared block. */
export function leadingState(): u8 {
  plotLeadingStates(BLOCK_LEVEL, ONE_STATE, 0);
  return load<u8>(ONE_STATE);
}

/** Drops the cells that lose on one plane, and returns the bit that those left have in it. */
// @inline
function decide(band: usize, losing: u32, side: i32): u32 {
  let won: u32 = 0;
  for (let at = 0; at < side * ROW_BYTES; at += ROW_BYTES) {
    won |= load<u32>(RUNNING + at) & (load<u32>(band + at) ^ losing);
  }
  won = wholeSquares(won, side);
  for (let at = 0; at < side * ROW_BYTES; at += ROW_BYTES) {
    store<u32>(RUNNING + at, load<u32>(RUNNING + at) & ((load<u32>(band + at) ^ losing) | ~won));
  }
  return won ^ losing;
}

/** All the columns of each square that has one of `columns`. */
function wholeSquares(columns: u32, side: i32): u32 {
  const square = u32.MAX_VALUE >> (BLOCK_SIZE - side);
  for (let reach = 1; reach < side; reach <<= 1) columns |= columns >> reach;
  return (columns & (u32.MAX_VALUE / square)) * square;
}
