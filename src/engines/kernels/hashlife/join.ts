// Keeps each distinct node exactly once, so that equal squares have equal addresses.
//
// A lookup may wait for memory twice, for a bucket and then for a node. So joins are asked for
// together, and each of those reads is first made for all of them.

import { ADDRESS_BYTES, EMPTY, Kind, nodeAt, UNKNOWN } from './node';
import { MAX_BATCH } from './pins';
import { readAhead } from './read-ahead';
import { needSlots, takeSlot } from './store';
import {
  file,
  firstBucket,
  firstMatch,
  isFull,
  matchesIn,
  nextBucket,
  nodeHash,
  tagOf,
} from './table';

@unmanaged
class Request {
  /** The quarters, as they lie in a node. */
  north: u64;
  south: u64;
  /** Where the node's address is to be written. */
  target: usize;
  tag: u32;
}

const MAX_REQUESTS = 5 * MAX_BATCH;
const REQUESTS = memory.data(MAX_REQUESTS * offsetof<Request>(), 8);
let requested: i32 = 0;

/** For each request: its first bucket, and the likeliest node in that. */
const BUCKETS = memory.data(MAX_REQUESTS * ADDRESS_BYTES, 16);
const CANDIDATES = memory.data(MAX_REQUESTS * ADDRESS_BYTES, 16);

const JOINED = memory.data(ADDRESS_BYTES, ADDRESS_BYTES);

/** The node with these quarters. */
export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  startJoin(JOINED, nw, ne, sw, se);
  finishJoins();
  return load<usize>(JOINED);
}

/** Asks for the node with these quarters. Its address is at `target` after `finishJoins`. */
// @inline
export function startJoin(target: usize, nw: usize, ne: usize, sw: usize, se: usize): void {
  const request = requestAt(requested);
  request.north = u64(nw) | (u64(ne) << 32);
  request.south = u64(sw) | (u64(se) << 32);
  request.target = target;
  store<usize>(target, EMPTY);
  requested += i32((nw | ne | sw | se) !== EMPTY);
}

/** Makes all of them, or none if memory is full. */
export function finishJoins(): void {
  const count = requested;
  requested = 0;
  needSlots(count);

  for (let index = 0; index < count; index++) {
    const request = requestAt(index);
    const hash = nodeHash(request.north, request.south);
    request.tag = tagOf(hash, Kind.Node);
    store<usize>(BUCKETS + index * ADDRESS_BYTES, firstBucket(hash));
  }
  readAhead(BUCKETS, count);

  for (let index = 0; index < count; index++) {
    const bucket = load<usize>(BUCKETS + index * ADDRESS_BYTES);
    const matches = matchesIn(bucket, requestAt(index).tag);
    const candidate = firstMatch(bucket, matches) & -i32(matches !== 0);
    store<usize>(CANDIDATES + index * ADDRESS_BYTES, candidate);
  }
  readAhead(CANDIDATES, count);

  for (let index = 0; index < count; index++) {
    const request = requestAt(index);
    let address = load<usize>(CANDIDATES + index * ADDRESS_BYTES);
    if (!holds(address, request)) {
      address = findOrMake(load<usize>(BUCKETS + index * ADDRESS_BYTES), request);
    }
    store<usize>(request.target, address);
  }
}

// @inline
function requestAt(index: i32): Request {
  return changetype<Request>(REQUESTS + index * offsetof<Request>());
}

// @inline
function holds(address: usize, request: Request): bool {
  return !((load<u64>(address) ^ request.north) | (load<u64>(address, 8) ^ request.south));
}

// @inline
function findOrMake(bucket: usize, request: Request): usize {
  for (; ; bucket = nextBucket(bucket)) {
    for (let matches = matchesIn(bucket, request.tag); matches; matches &= matches - 1) {
      if (holds(firstMatch(bucket, matches), request)) return firstMatch(bucket, matches);
    }
    if (!isFull(bucket)) break;
  }
  const address = takeSlot(Kind.Node);
  file(bucket, u32(address) | request.tag);
  store<u64>(address, request.north);
  store<u64>(address, request.south, 8);
  const node = nodeAt(address);
  node.leap = UNKNOWN;
  node.hop = UNKNOWN;
  node.hopKey = 0;
  node.population = -1;
  return address;
}
