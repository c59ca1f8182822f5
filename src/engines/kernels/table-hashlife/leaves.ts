// @replaces hashlife/leaves.ts
// A leaf is 4×4 cells, a byte each, in the first half of its slot.
//
// Leaves are small because a cell costs a walk down the tree: looking up what 8×8 cells become is
// far cheaper than stepping them, and such squares repeat even where larger ones do not.

import { join } from '../hashlife/join';
import { leafOf } from '../hashlife/leaf-of';
import { nodeAt, SLOT_BYTES } from '../hashlife/node';
import { BLOCK_LEVEL, BLOCK_SIZE } from '../shared/layout';
import { rowFromBlock, rowToBlock } from '../table/bytes';
import { hasCorners, nextState, rootNode, STRIDE } from '../table/tree';

export const BASE_LEVEL: i32 = 3;
const BASE_SIZE: i32 = 1 << BASE_LEVEL;
const LEAF_SIZE: i32 = BASE_SIZE / 2;

const PACKED = memory.data(SLOT_BYTES, 16);
/** Cells pass through here: a whole block, or two generations of the base case side by side. */
const CELLS = memory.data(BLOCK_SIZE * STRIDE, 16);
const NEXT_CELLS = CELLS + 2 * BASE_SIZE;

/** The base case: steps 8×8 cells up to 2 generations, and returns the leaf in the middle. */
// prettier-ignore
export function stepBase(
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- no table strobes
  nw: usize, ne: usize, sw: usize, se: usize, generations: i32, _parity: i32,
): usize {
  unpack(nw, CELLS);
  unpack(ne, CELLS + LEAF_SIZE);
  unpack(sw, CELLS + LEAF_SIZE * STRIDE);
  unpack(se, CELLS + LEAF_SIZE * STRIDE + LEAF_SIZE);
  if (generations === 0) return pack(CELLS + 2 * STRIDE + 2);
  if (hasCorners) stepToPacked(true, generations);
  else stepToPacked(false, generations);
  return leafOf(PACKED);
}

// @inline
function stepToPacked(corners: bool, generations: i32): void {
  const root = rootNode();
  let from = CELLS + STRIDE + 1;
  if (generations === 2) {
    for (let at = 0; at < (BASE_SIZE - 2) * STRIDE; at += STRIDE) {
      store<u32>(NEXT_CELLS + at, stepFour(root, corners, CELLS + at));
      store<u16>(NEXT_CELLS + at, u16(stepTwo(root, corners, CELLS + at + 4)), 4);
    }
    from = NEXT_CELLS;
  }
  for (let row = 0; row < LEAF_SIZE; row++) {
    store<u32>(PACKED + row * LEAF_SIZE, stepFour(root, corners, from + row * STRIDE));
  }
}

// @inline
function stepTwo(root: usize, corners: bool, nw: usize): u32 {
  const west = nextState(root, corners, nw);
  return west | (nextState(root, corners, nw + 1) << 8);
}

// @inline
function stepFour(root: usize, corners: bool, nw: usize): u32 {
  return stepTwo(root, corners, nw) | (stepTwo(root, corners, nw + 2) << 16);
}

// @inline
function unpack(leaf: usize, to: usize): void {
  store<u32>(to, load<u32>(leaf));
  store<u32>(to + STRIDE, load<u32>(leaf, 4));
  store<u32>(to + 2 * STRIDE, load<u32>(leaf, 8));
  store<u32>(to + 3 * STRIDE, load<u32>(leaf, 12));
}

// @inline
function pack(from: usize): usize {
  for (let row = 0; row < LEAF_SIZE; row++) {
    store<u32>(PACKED + row * LEAF_SIZE, load<u32>(from + row * STRIDE));
  }
  return leafOf(PACKED);
}

/** Fills the shared block from a node of its level. */
export function readBlock(address: usize): void {
  readSquare(address, BLOCK_LEVEL, CELLS);
  for (let row = 0; row < BLOCK_SIZE; row++) {
    rowToBlock(CELLS + row * STRIDE, row, u32.MAX_VALUE);
  }
}

function readSquare(address: usize, level: i32, to: usize): void {
  if (level < BASE_LEVEL) return unpack(address, to);
  const node = nodeAt(address);
  const half = 1 << (level - 1);
  readSquare(node.nw, level - 1, to);
  readSquare(node.ne, level - 1, to + half);
  readSquare(node.sw, level - 1, to + half * STRIDE);
  readSquare(node.se, level - 1, to + half * STRIDE + half);
}

/** The node for the shared block. */
export function writeBlock(): usize {
  for (let row = 0; row < BLOCK_SIZE; row++) rowFromBlock(CELLS + row * STRIDE, row);
  return writeSquare(BLOCK_LEVEL, CELLS);
}

function writeSquare(level: i32, from: usize): usize {
  if (level < BASE_LEVEL) return pack(from);
  const half = 1 << (level - 1);
  return join(
    writeSquare(level - 1, from),
    writeSquare(level - 1, from + half),
    writeSquare(level - 1, from + half * STRIDE),
    writeSquare(level - 1, from + half * STRIDE + half),
  );
}
