// Rows of 32 cells at a byte each: comparing them, and turning them to and from the shared block.

import { blockRow, lastAge, planes, ROW_CELLS } from '../shared/layout';

const EACH_BYTE: u64 = 0x0101010101010101;
const LOW_BITS: u64 = 0x7f * EACH_BYTE;

/** A bit for each cell in which two rows differ. */
// @inline
export function differingCells(a: usize, b: usize): u32 {
  if (ASC_FEATURE_SIMD) {
    const west = i8x16.eq(v128.load(a), v128.load(b));
    return ~topBits(west, i8x16.eq(v128.load(a, 16), v128.load(b, 16)));
  }
  let cells: u32 = 0;
  for (let x = 0; x < ROW_CELLS; x += 8) {
    cells |= gather(occupied(load<u64>(a + x) ^ load<u64>(b + x))) << x;
  }
  return cells;
}

// @inline
export function copyRow(to: usize, from: usize): void {
  store<u64>(to, load<u64>(from));
  store<u64>(to, load<u64>(from, 8), 8);
  store<u64>(to, load<u64>(from, 16), 16);
  store<u64>(to, load<u64>(from, 24), 24);
}

/** Writes some columns of a row to the shared block, clears its others, and returns those in use. */
export function rowToBlock(cells: usize, row: i32, columns: u32): u32 {
  let used: u32 = 0;
  for (let plane = 0; plane < planes; plane++) {
    const bits = planeOf(cells, plane) & columns;
    store<u32>(blockRow(plane, row), bits);
    used |= bits;
  }
  return used;
}

/** A state that the rule lacks is dropped, as the tree has no entry for it. */
export function rowFromBlock(cells: usize, row: i32): void {
  // Ages are compared a plane at a time, from their lowest bit.
  let tooOld: u32 = 0;
  for (let plane = 1; plane < planes; plane++) {
    const bits = load<u32>(blockRow(plane, row));
    tooOld = (lastAge >> (plane - 1)) & 1 ? tooOld & bits : tooOld | bits;
  }
  for (let x = 0; x < ROW_CELLS; x += 8) {
    let ages: u64 = 0;
    for (let plane = 1; plane < planes; plane++) {
      ages |= scatter((load<u32>(blockRow(plane, row)) & ~tooOld) >> x) << (plane - 1);
    }
    store<u64>(cells + x, ages + (occupied(ages) | scatter(load<u32>(blockRow(0, row)) >> x)));
  }
}

/** Plane 0 has the cells in state 1. The others have the bits of the state less 1. */
// @inline
function planeOf(cells: usize, plane: i32): u32 {
  if (ASC_FEATURE_SIMD) {
    const one = i8x16.splat(1);
    const west = v128.load(cells);
    const east = v128.load(cells, 16);
    if (plane === 0) return topBits(i8x16.eq(west, one), i8x16.eq(east, one));
    return topBits(
      i16x8.shl(i8x16.sub_sat_u(west, one), 8 - plane),
      i16x8.shl(i8x16.sub_sat_u(east, one), 8 - plane),
    );
  }
  let bits: u32 = 0;
  for (let x = 0; x < ROW_CELLS; x += 8) {
    const states = load<u64>(cells + x);
    const flags =
      plane === 0 ? ~occupied(states ^ EACH_BYTE) : (states - occupied(states)) >> (plane - 1);
    bits |= gather(flags & EACH_BYTE) << x;
  }
  return bits;
}

// @inline
function topBits(west: v128, east: v128): u32 {
  return u32(i8x16.bitmask(west) | (i8x16.bitmask(east) << 16));
}

/** 1 in each byte that is not 0. */
// @inline
function occupied(bytes: u64): u64 {
  return ((((bytes & LOW_BITS) + LOW_BITS) | bytes) >> 7) & EACH_BYTE;
}

/** Eight bytes of 0 or 1, as eight bits. */
// @inline
function gather(bytes: u64): u32 {
  return u32((bytes * 0x0102040810204080) >> 56);
}

// @inline
function scatter(bits: u32): u64 {
  return occupied((u64(bits & 0xff) * EACH_BYTE) & 0x8040201008040201);
}
