import { EMPTY_BOARD, put, SQUARES } from '../../src/duel/board.ts';

/** From rows of "." (empty), "0" and "1", at the top left of the board. */
export function positionFrom(rows, generation = 0) {
  const board = [...EMPTY_BOARD];
  for (const [x, y] of SQUARES) {
    if (/[01]/.test(rows[y]?.[x] ?? '')) put(board, [x, y], Number(rows[y][x]));
  }
  return { board, generation };
}
