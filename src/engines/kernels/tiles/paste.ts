// Writes rows into the tiles at any offset: for loading, for editing, and for wrapping edges.
//
// On a torus the cells just outside the board hold images of those at the opposite edge, so the
// stepping loop knows nothing of wrapping. Each image is the board moved by one of a few offsets.

import { ROW_BYTES, ROW_CELLS } from '../shared/layout';
import { WORD_ROWS } from '../shared/word';
import { bottom, columnsWithin, left, right, setWrapping, top } from './board';
import { findTile, tileAt } from './directory';
import { NOWHERE, PLANE_BYTES, Tile, TILE_HEIGHT, TILE_HEIGHT_LEVEL, TOP_WORD } from './tile';
import { announce, wake } from './wake';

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
  for (let image = IMAGES; image < imagesEnd; image += 16) {
    const x = i64(tile.x) * ROW_CELLS + load<i64>(image);
    const y = i64(tile.y) * TILE_HEIGHT + load<i64>(image, 8);
    if (x > right || x + ROW_CELLS < left) continue;
    const first = max<i64>(tile.firstRow, top - 1 - y);
    const end = min<i64>(tile.endRow, bottom + 1 - y);
    if (first >= end) continue;
    const columns = tile.columns & columnsWithin(x, left - 1, right + 1);
    paste(tile.row(buffer, i32(first)), i32(end - first), columns, x, y + first, buffer, 0, false);
  }
}

/** Copies the given columns of some rows so that their top left lands on x,y. */
// prettier-ignore
export function paste(
  source: usize, rows: i32, columns: u32, x: i64, y: i64, buffer: i32, plane: i32, isEdit: bool,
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
      if (findTile(tileX, tileY) === NOWHERE && isBlank(source, count, rotr(mask, shift))) continue;
      pasteInto(tileAt(tileX, tileY), buffer, plane, first, count, source, shift, mask, isEdit);
    }
    source += count * ROW_BYTES;
    y += count;
    rows -= count;
  }
}

function isBlank(source: usize, rows: i32, columns: u32): bool {
  for (let row = 0; row < rows; row++)
    if (load<u32>(source + row * ROW_BYTES) & columns) return false;
  return true;
}

// prettier-ignore
function pasteInto(
  tile: Tile, buffer: i32, plane: i32, first: i32, count: i32,
  source: usize, shift: i32, mask: u32, isEdit: bool,
): void {
  const target = tile.row(buffer, 0) + plane * PLANE_BYTES;
  let words: u32 = 0;
  let columns: u32 = 0;
  for (let row = first; row < first + count; row++, source += ROW_BYTES) {
    const old = load<u32>(target + row * ROW_BYTES);
    const change = (rotl(load<u32>(source), shift) ^ old) & mask;
    store<u32>(target + row * ROW_BYTES, old ^ change);
    words |= (u32(change !== 0) * TOP_WORD) >> (u32(row) / WORD_ROWS);
    columns |= change;
  }
  if (!words) return;
  announce(tile, buffer, words, words, words, columns);
  if (!isEdit) return;
  // These words no longer follow from the generation before, so the other buffer must redo them.
  wake(tile, buffer ^ 1, words);
  if (tile.mirrored) mirror(tile, buffer);
}
