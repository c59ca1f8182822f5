// A rule table, as a decision tree that asks for one cell of the neighbourhood at each level.
//
//     node   │ for state 0 │ for state 1 │ …      a u32 each: the address of the next node,
//                                                 or on the last level the cell's next state
//
// A walk has no branch, so the processor overlaps the walks of several cells.

import { reserve } from '../shared/heap';

let root: usize = 0;
/** Whether the tree asks for the corners too. */
export let hasCorners: bool = false;

/** Comes before `configure`. Returns where JavaScript is to write the nodes. */
export function reserveTree(bytes: u32, rootOffset: u32, corners: bool): usize {
  const start = reserve(bytes);
  root = start + rootOffset;
  hasCorners = corners;
  return start;
}

// @inline
export function rootNode(): usize {
  return root;
}

/**
 * The next state of a cell, in rows of a byte a cell. `corners` and `stride` are constants.
 *
 * @param nw the address of the cell's north-west neighbour.
 */
// @inline
export function nextState(node: usize, corners: bool, nw: usize, stride: i32): u32 {
  if (corners) {
    node = follow(node, nw);
    node = follow(node, nw + 2);
    node = follow(node, nw + 2 * stride);
    node = follow(node, nw + (2 * stride + 2));
  }
  node = follow(node, nw + 1);
  node = follow(node, nw + stride);
  node = follow(node, nw + (stride + 2));
  node = follow(node, nw + (2 * stride + 1));
  return u32(follow(node, nw + (stride + 1)));
}

// @inline
function follow(node: usize, cell: usize): usize {
  return load<usize>(node + (usize(load<u8>(cell)) << 2));
}
