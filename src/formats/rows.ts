import { ALIVE, type Point } from '../core/cells/cell.ts';
import type { CellsBuilder } from '../core/cells/cells-builder.ts';
import type { Cells } from '../core/cells/cells.ts';
import { runsOf } from '../core/cells/runs.ts';
import { FormatError } from '../core/errors.ts';
import { quote } from './lines.ts';

/** The characters of a format that draws each cell. */
export interface CellCharacters {
  readonly dead: string;
  readonly alive: string;
}

/** Reads a row of `.` for dead and `O`, `o` or `*` for alive, whose first cell is at x,y. */
export function readRow(builder: CellsBuilder, row: string, x: number, y: number): void {
  for (let column = 0; column < row.length; column++) {
    const mark = row[column]!;
    if (mark === '.') continue;
    if (mark !== 'O' && mark !== 'o' && mark !== '*') {
      throw new FormatError(`${quote(mark)} is not a cell: a row has . for dead, O or * for alive`);
    }
    builder.set(x + column, y);
  }
}

/** Draws the live cells on rows of the given lengths, the first of which starts at `origin`. */
export function* drawRows(
  cells: Cells,
  origin: Point,
  lengths: readonly number[],
  { dead, alive }: CellCharacters,
): Generator<string> {
  const runs = runsOf(cells, origin);
  let next = runs.next();
  for (const [y, length] of lengths.entries()) {
    const pieces: string[] = [];
    let x = 0;
    for (; !next.done && next.value.y === y; next = runs.next()) {
      const run = next.value;
      if (run.state !== ALIVE) continue;
      pieces.push(dead.repeat(run.x - x), alive.repeat(run.length));
      x = run.x + run.length;
    }
    yield pieces.join('') + dead.repeat(length - x);
  }
}
