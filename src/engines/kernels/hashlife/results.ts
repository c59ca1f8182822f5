// What a node remembers of its future. A key says which future: `LEAP`, or one length of hop.

import { EMPTY, Node, nodeAt, UNKNOWN } from './node';

export const LEAP: u32 = 0;

// @inline
export function isKnown(square: usize, key: u32): bool {
  const node = nodeAt(square);
  return key === LEAP ? node.leap !== UNKNOWN : node.hopKey === key || square === EMPTY;
}

/** Where in a node the result lies. */
// @inline
export function resultOffset(key: u32): usize {
  return key === LEAP ? offsetof<Node>('leap') : offsetof<Node>('hop');
}

// @inline
export function setResult(square: usize, key: u32, result: usize): void {
  store<usize>(square + resultOffset(key), result);
  if (key !== LEAP) nodeAt(square).hopKey = result === UNKNOWN ? 0 : key;
}
