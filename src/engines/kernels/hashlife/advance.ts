// The future of a square's middle, from the futures of smaller squares.
//
//     a b c d                                                           Each phase shrinks the
//     e f g h     nine overlapping      q r s     four overlapping      square by an eighth on
//     i j k l  ─► quarters, advanced ─► t u v  ─► quarters, advanced ─► every side, and may take
//     m n o p                           w x y                           2^(level − 3) generations.
//
// A leap takes both phases in full. A hop takes what is left of the requested count below that:
// one bit of the count decides each level, so that any number of generations is a single descent.
//
// Squares of one level go through the phases in batches, so that their joins are made together.

import { checkpoint } from '../shared/host';
import { finishJoins, join, startJoin } from './join';
import { BASE_LEVEL, stepBase } from './leaves';
import { ADDRESS_BYTES, EMPTY, nodeAt, UNKNOWN } from './node';
import { batchAt, foursAt, MAX_BATCH, ninesAt, pinUpTo, roomAt } from './pins';
import { blockHop, hopKeyAt, hopLeapsFirst, hopParity } from './plan';
import { readQuartersAhead } from './read-ahead';
import { isKnown, LEAP, resultOffset, setResult } from './results';
import { prepareToGrow } from './store';

const BASE_LEAP: i32 = 1 << (BASE_LEVEL - 2);
const NODES_PER_CHECKPOINT = 512;
const RESULTS = memory.data(MAX_BATCH * ADDRESS_BYTES, 16);

let largestBatch = MAX_BATCH;
let nodes: i64 = 0;
let blocks: i64 = 0;
let nextCheckpoint: i64 = NODES_PER_CHECKPOINT;

/** The work done so far. */
export function nodesWorkedOut(): f64 {
  return f64(nodes);
}

export function blocksStepped(): f64 {
  return f64(blocks);
}

/** One square at a time is slower, but has less in progress for the collector to keep. */
export function useBatches(batches: bool): void {
  largestBatch = batches ? MAX_BATCH : 1;
}

/** The middle of a square after the planned number of generations, which is not 0. */
export function hop(square: usize, level: i32): usize {
  pinUpTo(level);
  store<usize>(batchAt(level), square);
  advanceAll(batchAt(level), 1, level, hopKeyAt(level));
  return nodeAt(square).hop;
}

/** The middle, as it is now, of the square with these quarters. */
export function middle(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  if (level === BASE_LEVEL) return stepBlock(nw, ne, sw, se, 0, 0);
  return join(nodeAt(nw).se, nodeAt(ne).sw, nodeAt(sw).ne, nodeAt(se).nw);
}

// @inline
function placeIn(list: usize, index: i32): usize {
  return list + index * ADDRESS_BYTES;
}

// @inline
function squareIn(list: usize, index: i32): usize {
  return load<usize>(placeIn(list, index));
}

/** Gives every square of a list its result. */
function advanceAll(list: usize, count: i32, level: i32, key: u32): void {
  const batch = batchAt(level);
  const room = min(roomAt(level), largestBatch);
  for (let next = 0; next < count;) {
    let size = 0;
    for (; next < count && size < room; next++) {
      const square = squareIn(list, next);
      if (isKnown(square, key)) continue;
      // Only for the moment, so that no square gets into the batch twice.
      setResult(square, key, EMPTY);
      store<usize>(placeIn(batch, size++), square);
    }
    for (let index = 0; index < size; index++) setResult(squareIn(batch, index), key, UNKNOWN);
    readQuartersAhead(batch, size);
    if (level === BASE_LEVEL) stepBlocks(size, key);
    else if (size) twoPhases(size, level, key);
  }
}

// @inline
function stepBlocks(size: i32, key: u32): void {
  const generations = key === LEAP ? BASE_LEAP : blockHop;
  const parity = key === LEAP ? 0 : hopParity;
  for (let index = 0; index < size; index++) {
    const square = squareIn(batchAt(BASE_LEVEL), index);
    const node = nodeAt(square);
    setResult(square, key, stepBlock(node.nw, node.ne, node.sw, node.se, generations, parity));
  }
}

function twoPhases(size: i32, level: i32, key: u32): void {
  const batch = batchAt(level);
  const nines = ninesAt(level);
  const fours = foursAt(level);
  const below = level - 1;
  const rest = key === LEAP ? LEAP : hopKeyAt(below);
  const first = key === LEAP || hopLeapsFirst(level) ? LEAP : rest;
  // A hop may have no generations left for its second phase.
  const idle = key !== LEAP && !(hopLeapsFirst(level) && hopKeyAt(below));

  for (let index = 0; index < size; index++) {
    startNine(squareIn(batch, index), placeIn(nines, 9 * index));
  }
  finishJoins();
  advanceAll(nines, 9 * size, below, first);

  for (let index = 0; index < size; index++) {
    startFour(placeIn(nines, 9 * index), first, placeIn(fours, 4 * index), below, idle);
  }
  finishJoins();
  if (!idle) advanceAll(fours, 4 * size, below, rest);

  for (let index = 0; index < size; index++) {
    const four = placeIn(fours, 4 * index);
    // prettier-ignore
    startJoin(
      placeIn(RESULTS, index),
      quarterOfResult(four, 0, rest, idle), quarterOfResult(four, 1, rest, idle),
      quarterOfResult(four, 2, rest, idle), quarterOfResult(four, 3, rest, idle),
    );
  }
  finishJoins();
  for (let index = 0; index < size; index++) {
    setResult(squareIn(batch, index), key, squareIn(RESULTS, index));
  }

  // Stopping only after a batch, a descent always gets further than the one before.
  nodes += size;
  if (nodes < nextCheckpoint) return;
  nextCheckpoint = nodes + NODES_PER_CHECKPOINT;
  prepareToGrow();
  checkpoint();
}

// @inline
function startNine(square: usize, nine: usize): void {
  const node = nodeAt(square);
  const nw = nodeAt(node.nw);
  const ne = nodeAt(node.ne);
  const sw = nodeAt(node.sw);
  const se = nodeAt(node.se);
  store<usize>(placeIn(nine, 0), node.nw);
  startJoin(placeIn(nine, 1), nw.ne, ne.nw, nw.se, ne.sw);
  store<usize>(placeIn(nine, 2), node.ne);
  startJoin(placeIn(nine, 3), nw.sw, nw.se, sw.nw, sw.ne);
  startJoin(placeIn(nine, 4), nw.se, ne.sw, sw.ne, se.nw);
  startJoin(placeIn(nine, 5), ne.sw, ne.se, se.nw, se.ne);
  store<usize>(placeIn(nine, 6), node.sw);
  startJoin(placeIn(nine, 7), sw.ne, se.nw, sw.se, se.sw);
  store<usize>(placeIn(nine, 8), node.se);
}

/** From the results of nine squares. With an `idle` phase ahead, only the middles are needed. */
// @inline
function startFour(nine: usize, key: u32, four: usize, level: i32, idle: bool): void {
  const result = resultOffset(key);
  for (let index = 0; index < 4; index++) {
    const corner = placeIn(nine, index + (index >> 1));
    const nw = load<usize>(squareIn(corner, 0) + result);
    const ne = load<usize>(squareIn(corner, 1) + result);
    const sw = load<usize>(squareIn(corner, 3) + result);
    const se = load<usize>(squareIn(corner, 4) + result);
    const target = placeIn(four, index);
    if (!idle) startJoin(target, nw, ne, sw, se);
    else if (level === BASE_LEVEL) store<usize>(target, stepBlock(nw, ne, sw, se, 0, 0));
    else startJoin(target, nodeAt(nw).se, nodeAt(ne).sw, nodeAt(sw).ne, nodeAt(se).nw);
  }
}

// @inline
function quarterOfResult(four: usize, index: i32, key: u32, idle: bool): usize {
  return idle ? squareIn(four, index) : load<usize>(squareIn(four, index) + resultOffset(key));
}

// prettier-ignore
// @inline
function stepBlock(nw: usize, ne: usize, sw: usize, se: usize, generations: i32, parity: i32): usize {
  blocks++;
  return stepBase(nw, ne, sw, se, generations, parity);
}
