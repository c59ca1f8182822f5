// Everything lives in slots of 32 bytes, and is known by its address.
//
//     leaf   │ 16 rows of 16 cells, a u16 each                               │  level 4
//     node   │ nw │ ne │ sw │ se │ leap │ hop │ hopKey │ population │           level 5 and up
//
// Address 0 holds only zeros, so it serves as the empty square of every level.

export const SLOT_LEVEL: i32 = 5;
export const SLOT_BYTES: i32 = 1 << SLOT_LEVEL;

export const ADDRESS_BYTES: i32 = 4;

/** What a slot holds. */
export enum Kind {
  Free = 0,
  Leaf = 1,
  Node = 2,
  /** Added to either while the collector runs. */
  Marked = 4,
}

export const LEAF_SIZE: i32 = 16;
export const LEAF_ROW_BYTES: i32 = 2;

export const EMPTY: usize = 0;
/** A result that has not been worked out. No slot has this address. */
export const UNKNOWN: usize = 1;

@unmanaged
export class Node {
  nw: usize;
  ne: usize;
  sw: usize;
  se: usize;
  /** The middle of this square, 2^(level − 2) generations on: as far as it alone can tell. */
  leap: usize;
  /** Its middle after the fewer generations that `hopKey` stands for. */
  hop: usize;
  hopKey: u32;
  /** Negative until it is asked for. Exact below 2^24. */
  population: f32;
}

// @inline
export function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}
