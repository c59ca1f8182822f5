// All that knows what a leaf holds: moving cells between leaves and rows of 32, and the base case.
//
// With more than one plane, what stands for a leaf is a list of leaves, one for each plane:
//
//     node(plane 0, rest, 0, LINK) ─► node(plane 1, rest, 0, LINK) ─► the last plane

import {
  BLOCK,
  BLOCK_LEVEL,
  BLOCK_PLANE_BYTES,
  BLOCK_SIZE,
  MAX_PLANES,
  planes,
  ROW_BYTES,
  WORD_BYTES,
} from '../shared/layout';
import { exportBlock, importBlock } from '../shared/states';
import { Strip, stepStrip } from '../shared/step';
import { everyRow, shiftWest, sideBySide, storeLowHalves, Word, WORD_ROWS } from '../shared/word';
import { join } from './join';
import { leafOf } from './leaf-of';
import { EMPTY, LEAF_ROW_BYTES, LEAF_SIZE, nodeAt, SLOT_BYTES } from './node';

/** The level of a node whose quarters are leaves. */
export const BASE_LEVEL: i32 = BLOCK_LEVEL;
const BLOCK_LEAP: i32 = 1 << (BASE_LEVEL - 2);

/** No address, so that a link is never the same slot as a square. */
const LINK: usize = 2;

const PACKED = memory.data(SLOT_BYTES, 16);

// @inline
function firstPlane(leaf: usize, isLast: bool): usize {
  return isLast ? leaf : nodeAt(leaf).nw;
}

/** Lays four leaves out as 32 rows for each plane. */
// prettier-ignore
// @inline
function unpack(nw: usize, ne: usize, sw: usize, se: usize, to: usize, stride: i32): void {
  for (let left = planes - 1; ; left--, to += stride) {
    const isLast = left === 0;
    unpackPair(firstPlane(nw, isLast), firstPlane(ne, isLast), to);
    unpackPair(firstPlane(sw, isLast), firstPlane(se, isLast), to + LEAF_SIZE * ROW_BYTES);
    if (isLast) return;
    nw = nodeAt(nw).ne;
    ne = nodeAt(ne).ne;
    sw = nodeAt(sw).ne;
    se = nodeAt(se).ne;
  }
}

// @inline
function unpackPair(west: usize, east: usize, to: usize): void {
  for (let row = 0; row < LEAF_SIZE; row += WORD_ROWS) {
    const at = row * LEAF_ROW_BYTES;
    store<Word>(to + row * ROW_BYTES, sideBySide(west + at, east + at));
  }
}

/** The leaf of 16 rows from `from` on, and of 16 columns from `column` on. */
// @inline
function pack(from: usize, column: i32, stride: i32): usize {
  let list = packPlane(from + (planes - 1) * stride, column);
  for (let plane = planes - 2; plane >= 0; plane--) {
    const leaf = packPlane(from + plane * stride, column);
    list = leaf | list ? join(leaf, list, EMPTY, LINK) : EMPTY;
  }
  return list;
}

function packPlane(from: usize, column: i32): usize {
  for (let row = 0; row < LEAF_SIZE; row += WORD_ROWS) {
    storeLowHalves(
      PACKED + row * LEAF_ROW_BYTES,
      shiftWest(load<Word>(from + row * ROW_BYTES), column),
    );
  }
  return leafOf(PACKED);
}

/** Fills the shared block from a node of its level. */
export function readBlock(address: usize): void {
  const node = nodeAt(address);
  unpack(node.nw, node.ne, node.sw, node.se, BLOCK, BLOCK_PLANE_BYTES);
  exportBlock();
}

/** The node for the shared block. */
export function writeBlock(): usize {
  importBlock();
  return join(
    quarter(0, 0),
    quarter(LEAF_SIZE, 0),
    quarter(0, LEAF_SIZE),
    quarter(LEAF_SIZE, LEAF_SIZE),
  );
}

function quarter(column: i32, row: i32): usize {
  return pack(BLOCK + row * ROW_BYTES, column, BLOCK_PLANE_BYTES);
}

const PLANE_BYTES: i32 = BLOCK_SIZE * ROW_BYTES + WORD_BYTES;
const BUFFER_A = memory.data(MAX_PLANES * PLANE_BYTES, 16);
const BUFFER_B = memory.data(MAX_PLANES * PLANE_BYTES, 16);

/**
 * The base case: steps 32×32 cells up to 8 generations, and returns the leaf in the middle. Each
 * generation loses its first and last row, and is written one row higher than the one before.
 */
// prettier-ignore
export function stepBase(nw: usize, ne: usize, sw: usize, se: usize, generations: i32, parity: i32): usize {
  let from = BUFFER_A;
  let to = BUFFER_B;
  unpack(nw, ne, sw, se, from, PLANE_BYTES);
  for (let done = 0; done < generations; done++) {
    const words = (BLOCK_SIZE - 2 * (done + 1) + WORD_ROWS - 1) / WORD_ROWS;
    const odd = everyRow(-((done + parity) & 1));
    if (planes === 1) stepStrip(Strip.Plain, from, to, words, PLANE_BYTES, odd, 0, 0, 0);
    else stepStrip(Strip.Ageing, from, to, words, PLANE_BYTES, odd, 0, 0, 0);
    from = to;
    to ^= BUFFER_A ^ BUFFER_B;
  }
  return pack(from + (BLOCK_LEAP - generations) * ROW_BYTES, BLOCK_LEAP, PLANE_BYTES);
}
