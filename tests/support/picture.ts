import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, eachCell } from '../../src/core/cells/cells.ts';

/** Cells from a drawing whose top left is 0,0: `.` is dead, `o` alive, a digit a dying state. */
export function picture(drawing) {
  const builder = new CellsBuilder();
  for (const [y, row] of String(drawing).trim().split(/\s+/).entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark !== '.') builder.set(x, y, mark === 'o' ? 1 : Number(mark));
    }
  }
  return builder.build();
}

/** The drawing of the tight box around some cells, wherever they lie. */
export function drawingOf(cells) {
  const box = boundsOf(cells);
  const rows = Array.from({ length: Number(box.height) }, () => Array(Number(box.width)).fill('.'));
  for (const { x, y, state } of eachCell(cells)) {
    rows[Number(y - box.y)][Number(x - box.x)] = state === 1 ? 'o' : state;
  }
  return rows.map((row) => row.join('')).join('\n');
}

/** Every cell with its place, in an order that makes equal cells compare equal. */
export function listOf(cells) {
  return [...eachCell(cells)].map(({ x, y, state }) => `${x},${y}=${state}`).sort();
}
