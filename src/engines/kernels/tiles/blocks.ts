// Moves cells between tiles and the shared block.

import { BLOCK_SIZE, blockRow, planes, ROW_BYTES, WORD_BYTES } from '../shared/layout';
import { exportBlock, importBlock } from '../shared/states';
import { and, anyRow, everyRow, or, Word } from '../shared/word';
import { PLANE_BYTES } from './body';
import { paste } from './paste';
import { Purpose, Tile } from './tile';

/** Writes some columns of the shared block's rows from `first` on, with the block's corner at x,y. */
// prettier-ignore
export function copyIn(
  first: i32, rows: i32, columns: u32, x: i64, y: i64, buffer: i32, purpose: Purpose,
): void {
  importBlock();
  for (let plane = 0; plane < planes; plane++) {
    paste(blockRow(plane, first), rows, columns, x, y + first, buffer, plane, purpose);
  }
}

/** Copies part of a tile to the shared block, and says whether anything is in it. */
export function copyOut(tile: Tile, buffer: i32, part: i32): bool {
  const top = part * BLOCK_SIZE;
  const columns = everyRow(tile.columns);
  let seen = everyRow(0);
  for (let plane = 0; plane < planes; plane++) {
    const source = tile.row(buffer, top) + plane * PLANE_BYTES;
    for (let at = 0; at < BLOCK_SIZE * ROW_BYTES; at += WORD_BYTES) {
      const word = and(load<Word>(source + at), columns);
      store<Word>(blockRow(plane, 0) + at, word);
      seen = or(seen, word);
    }
  }
  exportBlock();
  if (!tile.cut) return anyRow(seen) !== 0;

  // Rows off the board may hold images of the opposite edge.
  let occupied: u32 = 0;
  for (let row = 0; row < BLOCK_SIZE; row++) {
    const offBoard = top + row < tile.firstRow || top + row >= tile.endRow;
    for (let plane = 0; plane < planes; plane++) {
      if (offBoard) store<u32>(blockRow(plane, row), 0);
      occupied |= load<u32>(blockRow(plane, row));
    }
  }
  return occupied !== 0;
}
