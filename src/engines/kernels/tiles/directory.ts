// Where tiles come from, how they are found by place, and where empty ones go.
//
//     static data │ buckets of the hash table │ tiles, all of one size … │ free memory

import { heapStart, reach } from '../shared/heap';
import { outOfMemory } from '../shared/host';
import { fitToBoard } from './board';
import { HEADER_BYTES, NOWHERE, Tile, tileBytes } from './tile';

const FIRST_BUCKET_BITS = 8;
/** At least, while there is room: each stranger in a chain is a wait for memory. */
const BUCKETS_PER_TILE = 4;
const MIN_TILES_PER_SWEEP = 256;

let maxBucketBits: i32 = 0;
let bucketBits: i32 = 0;
let budget: u64 = 0;
/** No tile may end past this address. */
let ceiling: u64 = 0;
let freeTiles: usize = 0;
let tileCount: i32 = 0;
let nextSweep: i32 = 0;

/** Tiles lie from `tilesStart` to `tilesEnd`; those not `inUse` wait to be used again. */
export let tilesStart: usize = 0;
export let tilesEnd: usize = 0;

export function setBudget(bytes: f64): void {
  budget = u64(bytes);
  maxBucketBits = max(FIRST_BUCKET_BITS, 32 - clz(i32(budget / tileBytes())));
  tilesStart = heapStart() + (sizeof<usize>() << maxBucketBits);
  reach(tilesStart);
}

export function setCeiling(bytes: f64): void {
  ceiling = u64(bytes);
}

export function removeAllTiles(): void {
  ceiling = budget;
  tilesEnd = tilesStart;
  freeTiles = 0;
  tileCount = 0;
  scheduleSweep();
  rehash(FIRST_BUCKET_BITS);
}

// @inline
function bucketOf(x: i32, y: i32): usize {
  const hash = u32(x * 0x9e3779b1 + y * 0x7feb352d);
  return heapStart() + (hash >> (32 - bucketBits)) * sizeof<usize>();
}

/** The tile at a place, or `NOWHERE`. */
export function findTile(x: i32, y: i32): Tile {
  for (let at = load<usize>(bucketOf(x, y)); at; at = changetype<Tile>(at).chained) {
    const tile = changetype<Tile>(at);
    if (tile.x === x && tile.y === y) return tile;
  }
  return NOWHERE;
}

export function createTile(x: i32, y: i32): Tile {
  const tile = allocate();
  tile.x = x;
  tile.y = y;
  tile.inUse = true;
  fitToBoard(tile);
  tile.north = findTile(x, y - 1);
  tile.south = findTile(x, y + 1);
  tile.west = findTile(x - 1, y);
  tile.east = findTile(x + 1, y);
  introduce(tile, tile);
  file(tile);
  const isCrowded = ++tileCount * BUCKETS_PER_TILE > 1 << bucketBits;
  if (isCrowded && bucketBits < maxBucketBits) rehash(min(bucketBits + 2, maxBucketBits));
  return tile;
}

function allocate(): Tile {
  let address = freeTiles;
  if (address) {
    freeTiles = changetype<Tile>(address).chained;
  } else {
    if (u64(tilesEnd) + tileBytes() > ceiling) outOfMemory();
    reach(u64(tilesEnd) + tileBytes());
    address = tilesEnd;
    tilesEnd += tileBytes();
  }
  memory.fill(address, 0, tileBytes());
  return changetype<Tile>(address);
}

/** Tells the neighbours of `place` who is there now. */
function introduce(place: Tile, tile: Tile): void {
  if (place.north !== NOWHERE) place.north.south = tile;
  if (place.south !== NOWHERE) place.south.north = tile;
  if (place.west !== NOWHERE) place.west.east = tile;
  if (place.east !== NOWHERE) place.east.west = tile;
}

function file(tile: Tile): void {
  const bucket = bucketOf(tile.x, tile.y);
  tile.chained = load<usize>(bucket);
  store<Tile>(bucket, tile);
}

function rehash(bits: i32): void {
  bucketBits = bits;
  memory.fill(heapStart(), 0, sizeof<usize>() << bits);
  for (let at = tilesStart; at < tilesEnd; at += tileBytes()) {
    if (changetype<Tile>(at).inUse) file(changetype<Tile>(at));
  }
}

/** Frees the tiles that patterns have left behind, seldom enough to cost little for each. */
// @inline
export function sweepIfDue(): void {
  if (tileCount >= nextSweep) sweep();
}

function sweep(): void {
  for (let at = tilesStart; at < tilesEnd; at += tileBytes()) {
    const tile = changetype<Tile>(at);
    if (!tile.inUse || tile.awake(0) || tile.awake(1) || !isEmpty(tile)) continue;
    introduce(tile, NOWHERE);
    tile.inUse = false;
    tile.chained = freeTiles;
    freeTiles = at;
    tileCount--;
  }
  rehash(bucketBits);
  scheduleSweep();
}

function scheduleSweep(): void {
  const room = i32((budget - tilesStart) / tileBytes()) - tileCount;
  nextSweep = tileCount + 1 + min(max(tileCount >> 1, MIN_TILES_PER_SWEEP), room >> 1);
}

function isEmpty(tile: Tile): bool {
  const end = changetype<usize>(tile) + tileBytes();
  for (let at = changetype<usize>(tile) + HEADER_BYTES; at < end; at += 16) {
    if (load<u64>(at) | load<u64>(at, 8)) return false;
  }
  return true;
}
