import { eachCell } from '../../src/core/cells/cells.ts';

/** The stretch of a banner's lanes that is read: it ends clear of the machine. */
export const COLUMNS_READ = 110;

/**
 * The dots on a banner's lanes, as seven lines, at a generation that is a multiple of 30. Five
 * cells at a dot's place are a glider; any other number shows as `?`.
 */
export function dotsOnLanes(cells) {
  const counts = Array.from({ length: 7 }, () => Array(COLUMNS_READ).fill(0));
  for (const { x, y } of eachCell(cells)) {
    const row = counts[Math.round(Number(y - x) / 21) + 3];
    const column = Math.round(Number(x + y) / 15) + 13 + COLUMNS_READ;
    if (row && column in row) row[column]++;
  }
  return counts.map((row) => row.map((count) => ({ 0: '.', 5: 'o' })[count] ?? '?').join(''));
}
