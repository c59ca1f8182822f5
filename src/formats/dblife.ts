import { ALIVE } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { DescriptionBuilder } from './description.ts';
import { atLine, linesOf, quote } from './lines.ts';

/** Such as `2k9h@!`, which starts the rows 2 up and 9 to the left. */
export const MOVE = /^(?:\d{0,15}[hjkl]){0,8}@!?$/;

const STEPS: Record<string, [x: bigint, y: bigint]> = {
  h: [-1n, 0n],
  j: [0n, 1n],
  k: [0n, -1n],
  l: [1n, 0n],
};

/** Reads David Bell's format: plaintext in which a count repeats the next character. */
export function readDblife(text: string): Pattern {
  const description = new DescriptionBuilder();
  const builder = new CellsBuilder();
  const origin = { x: 0n, y: 0n };
  let y = 0;

  const readLine = (line: string): void => {
    if (line.startsWith('!')) description.addLabelled(line.slice(1));
    else if (MOVE.test(line)) {
      if (y > 0) throw new FormatError(`the move ${quote(line)} must come before the rows`);
      for (const [, count, key] of line.matchAll(/(\d*)([hjkl])/g)) {
        origin.x += BigInt(count || 1) * STEPS[key!]![0];
        origin.y += BigInt(count || 1) * STEPS[key!]![1];
      }
    } else if (line || y > 0) readCountedRow(builder, line, y++);
  };
  for (const line of linesOf(text)) atLine(line.number, () => readLine(line.text.trim()));
  return createPattern({ ...description.build(), cells: builder.build(origin) });
}

function readCountedRow(builder: CellsBuilder, row: string, y: number): void {
  let x = 0;
  for (const [item, count, mark] of row.matchAll(/(\d*)(\D|$)/g)) {
    if (!item) return;
    const length = Number(count || 1);
    if (length === 0 || !/[.Oo*]/.test(mark!)) {
      throw new FormatError(
        `${quote(item)} is not a run of cells, like 12. for dead or 3O for alive`,
      );
    }
    if (mark !== '.') builder.setRun(x, y, length, ALIVE);
    x += length;
  }
}
