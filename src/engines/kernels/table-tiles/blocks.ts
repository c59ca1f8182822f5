// @replaces tiles/blocks.ts
// Moves cells between tiles and the shared block.

import { BLOCK_LEVEL, BLOCK_SIZE } from '../shared/layout';
import { rowFromBlock, rowToBlock } from '../table/bytes';
import { createTile, findTile } from '../tiles/directory';
import { wake } from '../tiles/queue';
import { joinSeams } from '../tiles/seams';
import { NOWHERE, Purpose, Tile } from '../tiles/tile';
import { announce, wakeCells } from './wake';

const ROW = memory.data(BLOCK_SIZE, 16);

/** Writes some columns of the shared block's rows from `first` on, with the block's corner at x,y. */
// prettier-ignore
export function copyIn(
  first: i32, rows: i32, columns: u32, x: i64, y: i64, buffer: i32, purpose: Purpose,
): void {
  const shift = i32(x & (BLOCK_SIZE - 1));
  const spread = u64(columns) << shift;
  const tileX = i32(x >> BLOCK_LEVEL);
  for (let row = first; row < first + rows; row++) {
    rowFromBlock(ROW, row);
    writeRow(ROW - shift, u32(spread), tileX, y + row, buffer, purpose);
    writeRow(ROW - shift + BLOCK_SIZE, u32(spread >> 32), tileX + 1, y + row, buffer, purpose);
  }
}

/** Writes these columns of a tile's row from `source`, which stands for its column 0. */
// prettier-ignore
function writeRow(
  source: usize, columns: u32, tileX: i32, y: i64, buffer: i32, purpose: Purpose,
): void {
  const tileY = i32(y >> BLOCK_LEVEL);
  const row = i32(y & (BLOCK_SIZE - 1));
  let tile = findTile(tileX, tileY);
  let changed: u32 = 0;
  for (; columns; columns &= columns - 1) {
    const x = ctz(columns);
    const state = load<u8>(source + x);
    if (state === load<u8>(tile.row(buffer, row) + x)) continue;
    if (tile === NOWHERE) tile = createTile(tileX, tileY);
    store<u8>(tile.row(buffer, row) + x, state);
    changed |= 1 << x;
  }
  if (!changed || purpose === Purpose.Hold) return;
  announce(tile, buffer, row, changed);
  // These cells no longer follow from the generation before, so the other buffer must redo them.
  wakeCells(tile, buffer ^ 1, row, changed);
  wake(tile, buffer ^ 1, 1 << row);
  if (tile.mirrored) joinSeams(tile, buffer);
}

/** Copies a tile to the shared block, and says whether anything is in it. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- a tile has one part
export function copyOut(tile: Tile, buffer: i32, _part: i32): bool {
  let used: u32 = 0;
  for (let row = 0; row < BLOCK_SIZE; row++) {
    const isOnBoard = row >= tile.firstRow && row < tile.endRow;
    used |= rowToBlock(tile.row(buffer, row), row, isOnBoard ? tile.columns : 0);
  }
  return used !== 0;
}
