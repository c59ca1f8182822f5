// A rule table, as a decision tree that asks for one cell of the neighbourhood at each level.
//
//     node   │ for state 0 │ for state 1 │ …      a u32 each
//
// Where `RuleTree` has a number n, this has the address of its nth entry. On the last level n is
// the cell's next state, which the tree's alignment lets a shift recover. No branch of a walk depends on
// the cells, so
// the processor overlaps the walks of several cells.

import { reserve } from '../shared/heap';
import { ROW_CELLS } from '../shared/layout';

/** The distance between rows of cells, wherever they are stepped: a tile's row and its rim. */
export const STRIDE: i32 = ROW_CELLS + 2;

const ALIGNMENT: usize = 256 * sizeof<u32>();

let root: usize = 0;
/** Whether the tree asks for the corners too. */
export let hasCorners: bool = false;
/** Whether it asks for the centre first as well as last. Such a tree has corners. */
let startsAtCentre: bool = false;

/** Comes before `configure`. Returns where JavaScript is to write the entries. */
export function reserveTree(
  entries: usize,
  rootEntry: usize,
  corners: bool,
  centreFirst: bool,
): usize {
  const start = (reserve(entries * sizeof<u32>() + ALIGNMENT) + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  root = start + rootEntry * sizeof<u32>();
  hasCorners = corners;
  startsAtCentre = centreFirst;
  return start;
}

// @inline
export function rootNode(): usize {
  return root;
}

/**
 * The next state of a cell. `corners` is a constant, so that its test compiles away.
 *
 * @param nw the address of the cell's north-west neighbour.
 */
// @inline
export function nextState(node: usize, corners: bool, nw: usize): u32 {
  if (corners) {
    if (startsAtCentre) node = follow(node, load<u8>(nw, STRIDE + 1));
    node = follow(node, load<u8>(nw));
    node = follow(node, load<u8>(nw, 2));
    node = follow(node, load<u8>(nw, 2 * STRIDE));
    node = follow(node, load<u8>(nw, 2 * STRIDE + 2));
  }
  node = follow(node, load<u8>(nw, 1));
  node = follow(node, load<u8>(nw, STRIDE));
  node = follow(node, load<u8>(nw, STRIDE + 2));
  node = follow(node, load<u8>(nw, 2 * STRIDE + 1));
  return (u32(follow(node, load<u8>(nw, STRIDE + 1))) >> 2) & 0xff;
}

// @inline
function follow(node: usize, state: usize): usize {
  return load<usize>(node + (state << 2));
}
