// Moves cells between leaves and rows of 32.
//
// With more than one plane, what stands for a leaf is a list of leaves, one for each plane:
//
//     node(plane 0, rest, 0, LINK) ─► node(plane 1, rest, 0, LINK) ─► the last plane

import { BLOCK, BLOCK_PLANE_BYTES, planes, ROW_BYTES } from '../shared/layout';
import { shiftWest, sideBySide, storeLowHalves, Word, WORD_ROWS } from '../shared/word';
import { EMPTY, LEAF_ROW_BYTES, LEAF_SIZE, nodeAt, SLOT_BYTES } from './node';
import { join, leafOf } from './store';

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
export function unpack(nw: usize, ne: usize, sw: usize, se: usize, to: usize, stride: i32): void {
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
export function pack(from: usize, column: i32, stride: i32): usize {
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
}

/** The node for the shared block. */
export function writeBlock(): usize {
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
