import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { populationOf } from '../core/cells/cells.ts';
import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { Warn } from './format.ts';
import { atLine, lineNumberAt } from './lines.ts';

/** A still life and its population, or an oscillator or a ship and its period; then the cells. */
export const APGCODE = /^x([spq])(\d+)_([0-9a-z]+)$/;

export const STRIP_HEIGHT = 5;

export function readApgcode(text: string, warn: Warn): Pattern {
  const name = text.trim();
  const [, kind, number, strips] = APGCODE.exec(name)!;
  const builder = new CellsBuilder();
  atLine(lineNumberAt(text, text.indexOf(name)), () => readStrips(builder, strips!));

  const cells = builder.build();
  const population = populationOf(cells);
  if (kind === 's' && Number(population) !== Number(number)) {
    warn(`the apgcode says ${Number(number)} cells but has ${population}: it may be cut short`);
  }
  return createPattern({ name, cells });
}

function readStrips(builder: CellsBuilder, strips: string): void {
  let [x, top] = [0, 0];
  for (const [item] of strips.matchAll(/y?./g)) {
    if (item === 'y') throw new FormatError('the apgcode ends in "y", which needs a count');
    if (item === 'z') [x, top] = [0, top + STRIP_HEIGHT];
    else if (item === 'w') x += 2;
    else if (item === 'x') x += 3;
    else if (item.startsWith('y')) x += 4 + parseInt(item[1]!, 36);
    else {
      const column = parseInt(item, 32);
      for (let row = 0; row < STRIP_HEIGHT; row++) {
        if ((column >> row) & 1) builder.set(x, top + row);
      }
      x++;
    }
  }
}
