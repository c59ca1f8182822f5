// The future of a square's middle, from the futures of smaller squares.
//
//     a b c d                                                           Each phase shrinks the
//     e f g h     nine overlapping      q r s     four overlapping      square by an eighth on
//     i j k l  ─► quarters, advanced ─► t u v  ─► quarters, advanced ─► every side, and may take
//     m n o p                           w x y                           2^(level − 3) generations.
//
// A leap takes both phases in full. A hop takes what is left of the requested count below that:
// one bit of the count decides each level, so that any number of generations is a single descent.

import { checkpoint } from '../shared/host';
import { BASE_LEVEL, stepBase } from './leaves';
import { EMPTY, nodeAt, UNKNOWN } from './node';
import { MAX_LEVEL, pin } from './pins';
import { join } from './store';

const BASE_LEAP: i32 = 1 << (BASE_LEVEL - 2);
const NODES_PER_CHECKPOINT = 512;

/** For each level: a name for the length of its hop, 0 if that is none; and its first phase's. */
const HOP_KEYS = memory.data((MAX_LEVEL + 1) * sizeof<u32>(), 4);
const HOP_BITS = memory.data(MAX_LEVEL + 1);
let blockHop: i32 = 0;
/** Leaps are even and start from even generations; a hop may start from an odd one. */
let hopParity: i32 = 0;
let nodes: i64 = 0;
let blocks: i64 = 0;

/** The work done so far. */
export function nodesWorkedOut(): f64 {
  return f64(nodes);
}

export function blocksStepped(): f64 {
  return f64(blocks);
}

export function planHop(level: i32, key: u32, leapsFirst: bool): void {
  store<u32>(HOP_KEYS + level * sizeof<u32>(), key);
  store<bool>(HOP_BITS + level, leapsFirst);
}

export function planBlockHop(generations: i32, parity: i32): void {
  blockHop = generations;
  hopParity = parity;
}

// @inline
function leap(address: usize, level: i32): usize {
  const known = nodeAt(address).leap;
  return known === UNKNOWN ? workOutLeap(address, level) : known;
}

function workOutLeap(address: usize, level: i32): usize {
  const node = nodeAt(address);
  return (node.leap =
    level === BASE_LEVEL
      ? stepBlock(node.nw, node.ne, node.sw, node.se, BASE_LEAP, 0)
      : twoPhases(address, level, Phase.Leap, Phase.Leap));
}

/** The middle of a square after the planned number of generations. */
export function hop(address: usize, level: i32): usize {
  if (address === EMPTY) return EMPTY;
  const node = nodeAt(address);
  const key = load<u32>(HOP_KEYS + level * sizeof<u32>());
  if (!key) return middle(node.nw, node.ne, node.sw, node.se, level);
  if (node.hopKey === key) return node.hop;

  if (level === BASE_LEVEL) {
    node.hop = stepBlock(node.nw, node.ne, node.sw, node.se, blockHop, hopParity);
  } else {
    const leapsFirst = load<bool>(HOP_BITS + level);
    node.hop = twoPhases(
      address,
      level,
      leapsFirst ? Phase.Leap : Phase.Hop,
      leapsFirst ? Phase.Hop : Phase.Rest,
    );
  }
  node.hopKey = key;
  return node.hop;
}

/** The middle, as it is now, of the square with these quarters. */
export function middle(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  if (level === BASE_LEVEL) return stepBlock(nw, ne, sw, se, 0, 0);
  return join(nodeAt(nw).se, nodeAt(ne).sw, nodeAt(sw).ne, nodeAt(se).nw);
}

enum Phase {
  Leap,
  Hop,
  Rest,
}

// @inline
function run(phase: Phase, address: usize, level: i32): usize {
  return phase === Phase.Leap ? leap(address, level) : hop(address, level);
}

function twoPhases(address: usize, level: i32, first: Phase, second: Phase): usize {
  if (!(++nodes & (NODES_PER_CHECKPOINT - 1))) checkpoint();
  const node = nodeAt(address);
  const nw = nodeAt(node.nw);
  const ne = nodeAt(node.ne);
  const sw = nodeAt(node.sw);
  const se = nodeAt(node.se);
  const below = level - 1;

  // All lookups come before any descent, so that their cache misses overlap.
  const north = pin(level, 0, join(nw.ne, ne.nw, nw.se, ne.sw));
  const west = pin(level, 1, join(nw.sw, nw.se, sw.nw, sw.ne));
  const centre = pin(level, 2, join(nw.se, ne.sw, sw.ne, se.nw));
  const east = pin(level, 3, join(ne.sw, ne.se, se.nw, se.ne));
  const south = pin(level, 4, join(sw.ne, se.nw, sw.se, se.sw));

  const q = run(first, pin(level, 5, node.nw), below);
  const r = run(first, north, below);
  const s = run(first, pin(level, 6, node.ne), below);
  const t = run(first, west, below);
  const u = run(first, centre, below);
  const v = run(first, east, below);
  const w = run(first, pin(level, 7, node.sw), below);
  const x = run(first, south, below);
  const y = run(first, pin(level, 8, node.se), below);

  if (second === Phase.Rest) {
    // prettier-ignore
    return join(
      middle(q, r, t, u, below), middle(r, s, u, v, below),
      middle(t, u, w, x, below), middle(u, v, x, y, below),
    );
  }
  const northWest = pin(level, 9, join(q, r, t, u));
  const northEast = pin(level, 10, join(r, s, u, v));
  const southWest = pin(level, 11, join(t, u, w, x));
  const southEast = pin(level, 12, join(u, v, x, y));
  // prettier-ignore
  return join(
    run(second, northWest, below), run(second, northEast, below),
    run(second, southWest, below), run(second, southEast, below),
  );
}

// prettier-ignore
// @inline
function stepBlock(nw: usize, ne: usize, sw: usize, se: usize, generations: i32, parity: i32): usize {
  blocks++;
  return stepBase(nw, ne, sw, se, generations, parity);
}
