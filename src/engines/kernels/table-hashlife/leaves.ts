// @replaces hashlife/leaves.ts
// A leaf is 4×4 cells, a byte each, in the first half of its slot.
//
// Leaves are small because a cell costs a walk down the tree: looking up what 8×8 cells become is
// far cheaper than stepping them, and such squares repeat even where larger ones do not.

import { nodeAt, SLOT_BYTES } from '../hashlife/node';
import { join, leafOf } from '../hashlife/store';
import { BLOCK_LEVEL, BLOCK_SIZE } from '../shared/layout';
import { rowFromBlock, rowToBlock } from '../table/bytes';
import { hasCorners, nextState, rootNode } from '../table/tree';

export const BASE_LEVEL: i32 = 3;
const BASE_SIZE: i32 = 1 << BASE_LEVEL;
const LEAF_SIZE: i32 = BASE_SIZE / 2;

const PACKED = memory.data(SLOT_BYTES, 16);
const BUFFER_A = memory.data(BASE_SIZE * BASE_SIZE, 16);
const BUFFER_B = memory.data(BASE_SIZE * BASE_SIZE, 16);
const BLOCK_CELLS = memory.data(BLOCK_SIZE * BLOCK_SIZE, 16);

/** The base case: steps 8×8 cells up to 2 generations, and returns the leaf in the middle. */
// prettier-ignore
export function stepBase(
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- no table strobes
  nw: usize, ne: usize, sw: usize, se: usize, generations: i32, _parity: i32,
): usize {
  unpack(nw, BUFFER_A, BASE_SIZE);
  unpack(ne, BUFFER_A + LEAF_SIZE, BASE_SIZE);
  unpack(sw, BUFFER_A + LEAF_SIZE * BASE_SIZE, BASE_SIZE);
  unpack(se, BUFFER_A + LEAF_SIZE * BASE_SIZE + LEAF_SIZE, BASE_SIZE);
  if (generations === 0) return pack(BUFFER_A + 2 * BASE_SIZE + 2, BASE_SIZE);
  if (hasCorners) stepToPacked(true, generations);
  else stepToPacked(false, generations);
  return leafOf(PACKED);
}

// @inline
function stepToPacked(corners: bool, generations: i32): void {
  const root = rootNode();
  let from = BUFFER_A + BASE_SIZE + 1;
  if (generations === 2) {
    for (let at = 0; at < (BASE_SIZE - 2) * BASE_SIZE; at += BASE_SIZE) {
      store<u32>(BUFFER_B + at, stepFour(root, corners, BUFFER_A + at));
      store<u16>(BUFFER_B + at, u16(stepTwo(root, corners, BUFFER_A + at + 4)), 4);
    }
    from = BUFFER_B;
  }
  for (let row = 0; row < LEAF_SIZE; row++) {
    store<u32>(PACKED + row * LEAF_SIZE, stepFour(root, corners, from + row * BASE_SIZE));
  }
}

// @inline
function stepTwo(root: usize, corners: bool, nw: usize): u32 {
  const west = nextState(root, corners, nw, BASE_SIZE);
  return west | (nextState(root, corners, nw + 1, BASE_SIZE) << 8);
}

// @inline
function stepFour(root: usize, corners: bool, nw: usize): u32 {
  return stepTwo(root, corners, nw) | (stepTwo(root, corners, nw + 2) << 16);
}

// @inline
function unpack(leaf: usize, to: usize, stride: i32): void {
  store<u32>(to, load<u32>(leaf));
  store<u32>(to + stride, load<u32>(leaf, 4));
  store<u32>(to + 2 * stride, load<u32>(leaf, 8));
  store<u32>(to + 3 * stride, load<u32>(leaf, 12));
}

// @inline
function pack(from: usize, stride: i32): usize {
  for (let row = 0; row < LEAF_SIZE; row++) {
    store<u32>(PACKED + row * LEAF_SIZE, load<u32>(from + row * stride));
  }
  return leafOf(PACKED);
}

/** Fills the shared block from a node of its level. */
export function readBlock(address: usize): void {
  readSquare(address, BLOCK_LEVEL, BLOCK_CELLS);
  for (let row = 0; row < BLOCK_SIZE; row++) {
    rowToBlock(BLOCK_CELLS + row * BLOCK_SIZE, row, u32.MAX_VALUE);
  }
}

function readSquare(address: usize, level: i32, to: usize): void {
  if (level < BASE_LEVEL) return unpack(address, to, BLOCK_SIZE);
  const node = nodeAt(address);
  const half = 1 << (level - 1);
  readSquare(node.nw, level - 1, to);
  readSquare(node.ne, level - 1, to + half);
  readSquare(node.sw, level - 1, to + half * BLOCK_SIZE);
  readSquare(node.se, level - 1, to + half * BLOCK_SIZE + half);
}

/** The node for the shared block. */
export function writeBlock(): usize {
  for (let row = 0; row < BLOCK_SIZE; row++) rowFromBlock(BLOCK_CELLS + row * BLOCK_SIZE, row);
  return writeSquare(BLOCK_LEVEL, BLOCK_CELLS);
}

function writeSquare(level: i32, from: usize): usize {
  if (level < BASE_LEVEL) return pack(from, BLOCK_SIZE);
  const half = 1 << (level - 1);
  return join(
    writeSquare(level - 1, from),
    writeSquare(level - 1, from + half),
    writeSquare(level - 1, from + half * BLOCK_SIZE),
    writeSquare(level - 1, from + half * BLOCK_SIZE + half),
  );
}
