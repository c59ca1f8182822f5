// @replaces tiles/blocks.ts
// Moves cells between tiles and the shared block.

import { BLOCK_LEVEL, BLOCK_SIZE } from '../shared/layout';
import { copyRow, differingCells, rowFromBlock, rowToBlock } from '../table/bytes';
import { createTile, findTile } from '../tiles/directory';
import { wake } from '../tiles/queue';
import { joinSeams } from '../tiles/seams';
import { NOWHERE, Purpose, Tile } from '../tiles/tile';
import { announce, wakeCells } from './wake';

/** With room on both sides, as a shifted row is compared whole. */
const ROW = memory.data(3 * BLOCK_SIZE, 16) + BLOCK_SIZE;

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
  if (!columns) return;
  const tileY = i32(y >> BLOCK_LEVEL);
  const row = i32(y & (BLOCK_SIZE - 1));
  let tile = findTile(tileX, tileY);
  const changed = differingCells(source, tile.row(buffer, row)) & columns;
  if (!changed) return;
  if (tile === NOWHERE) tile = createTile(tileX, tileY);
  const target = tile.row(buffer, row);
  if (columns === u32.MAX_VALUE) copyRow(target, source);
  else copyCells(target, source, changed);
  if (purpose === Purpose.Hold) return;
  announce(tile, buffer, row, changed);
  // These cells no longer follow from the generation before, so the other buffer must redo them.
  wakeCells(tile, buffer ^ 1, row, changed);
  wake(tile, buffer ^ 1, 1 << row);
  if (tile.mirrored) joinSeams(tile, buffer);
}

function copyCells(to: usize, from: usize, cells: u32): void {
  for (; cells; cells &= cells - 1) store<u8>(to + ctz(cells), load<u8>(from + ctz(cells)));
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
