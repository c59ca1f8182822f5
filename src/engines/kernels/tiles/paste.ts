// Writes rows into the tiles at any offset: for loading, for editing, and for wrapping edges.
//
// On a torus the cells just outside the board hold images of those at the opposite edge, so the
// stepping loop knows nothing of wrapping. Each image is the board moved by one of a few offsets.
// Edges that join with a twist cannot be copied a row at a time: see seams.ts.

import { bitRange, ROW_BYTES, ROW_CELLS, WORD_BYTES } from '../shared/layout';
import { planesSeen } from '../shared/states';
import {
  and,
  andNot,
  anyRow,
  everyRow,
  or,
  shiftEast,
  shiftWest,
  Word,
  WORD_ROWS,
  xor,
} from '../shared/word';
import { bottom, columnsWithin, left, right, setWrapping, top } from './board';
import { PLANE_BYTES, TILE_HEIGHT, TILE_HEIGHT_LEVEL } from './body';
import { createTile, findTile } from './directory';
import { wake } from './queue';
import { joinSeams } from './seams';
import { NOWHERE, Purpose, Tile } from './tile';
import { announce } from './wake';

const MAX_IMAGES = 64;
const IMAGES = memory.data(MAX_IMAGES * 16, 8);
let imagesEnd = IMAGES;

/** Declares that the board repeats at this offset. Those that do not touch it are ignored. */
export function addImage(dx: f64, dy: f64): void {
  if (abs(i64(dx)) > right - left || abs(i64(dy)) > bottom - top) return;
  store<i64>(imagesEnd, i64(dx));
  store<i64>(imagesEnd, i64(dy), 8);
  imagesEnd += 16;
  setWrapping();
}

/** Brings the images of a tile's cells up to date. */
export function mirror(tile: Tile, buffer: i32): void {
  joinSeams(tile, buffer);
  for (let image = IMAGES; image < imagesEnd; image += 16) {
    const x = i64(tile.x) * ROW_CELLS + load<i64>(image);
    const y = i64(tile.y) * TILE_HEIGHT + load<i64>(image, 8);
    if (x > right || x + ROW_CELLS < left) continue;
    const first = max<i64>(tile.firstRow, top - 1 - y);
    const end = min<i64>(tile.endRow, bottom + 1 - y);
    if (first >= end) continue;
    const columns = tile.columns & columnsWithin(x, left - 1, right + 1);
    for (let plane = 0; plane < planesSeen(); plane++) {
      const source = tile.row(buffer, i32(first)) + plane * PLANE_BYTES;
      paste(source, i32(end - first), columns, x, y + first, buffer, plane, Purpose.Image);
    }
  }
}

/** Copies the given columns of some rows so that their top left lands on x,y. */
// prettier-ignore
export function paste(
  source: usize, rows: i32, columns: u32, x: i64, y: i64, buffer: i32, plane: i32,
  purpose: Purpose,
): void {
  const shift = i32(x & (ROW_CELLS - 1));
  const spread = u64(columns) << shift;
  while (rows > 0) {
    const first = i32(y & (TILE_HEIGHT - 1));
    const count = min(rows, TILE_HEIGHT - first);
    for (let side = 0; side < 2; side++) {
      const mask = u32(spread >> (side * ROW_CELLS));
      if (!mask) continue;
      const tileX = i32(x >> 5) + side;
      const tileY = i32(y >> TILE_HEIGHT_LEVEL);
      let tile = findTile(tileX, tileY);
      if (tile === NOWHERE) {
        if (isBlank(source, count, rotr(mask, shift))) continue;
        tile = createTile(tileX, tileY);
      }
      pasteInto(tile, buffer, plane, first, count, source, shift, mask, purpose);
    }
    source += count * ROW_BYTES;
    y += count;
    rows -= count;
  }
}

function isBlank(source: usize, rows: i32, columns: u32): bool {
  for (let row = 0; row < rows; row++) {
    if (load<u32>(source + row * ROW_BYTES) & columns) return false;
  }
  return true;
}

// prettier-ignore
// @inline
function pasteInto(
  tile: Tile, buffer: i32, plane: i32, first: i32, count: i32,
  source: usize, shift: i32, mask: u32, purpose: Purpose,
): void {
  const target = tile.row(buffer, first) + plane * PLANE_BYTES;
  const columns = copyRows(source, target, count * ROW_BYTES, shift, mask);
  if (!columns || purpose === Purpose.Hold) return;
  const last = first + count - 1;
  const words = bitRange(first / WORD_ROWS, last / WORD_ROWS + 1);
  announce(tile, buffer, words, columns);
  if (purpose === Purpose.Image) return;
  // These words no longer follow from the generation before, so the other buffer must redo them.
  wake(tile, buffer ^ 1, words);
  if (tile.mirrored) mirror(tile, buffer);
}

/** Turns each row by `shift` columns, writes the part in `mask`, and returns what changed. */
// @inline
function copyRows(source: usize, target: usize, bytes: i32, shift: i32, mask: u32): u32 {
  const moved = everyRow(mask & (u32.MAX_VALUE << shift));
  const wrapped = andNot(everyRow(mask), moved);
  let changes = everyRow(0);
  let at = 0;
  for (; at + WORD_BYTES <= bytes; at += WORD_BYTES) {
    const old = load<Word>(target + at);
    const word = load<Word>(source + at);
    const change = or(
      and(xor(shiftEast(word, shift), old), moved),
      and(xor(shiftWest(word, -shift & 31), old), wrapped),
    );
    store<Word>(target + at, xor(old, change));
    changes = or(changes, change);
  }
  let columns = anyRow(changes);
  for (; at < bytes; at += ROW_BYTES) {
    const change = (rotl(load<u32>(source + at), shift) ^ load<u32>(target + at)) & mask;
    store<u32>(target + at, load<u32>(target + at) ^ change);
    columns |= change;
  }
  return columns;
}
