import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { boundsOf } from '../core/cells/cells.ts';
import { MAX_PLAINTEXT_AREA } from '../core/limits.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { requireAtMost, requireTwoStates } from './capacity.ts';
import { describe, DescriptionBuilder, type Prefixes } from './description.ts';
import type { Lines } from './format.ts';
import { atLine, linesOf } from './lines.ts';
import { drawRows, readRow } from './rows.ts';

const LABELS: Prefixes = { name: '!Name: ', author: '!Author: ', comment: '!' };

/** Reads a `.cells` file. */
export function readPlaintext(text: string): Pattern {
  const description = new DescriptionBuilder();
  const builder = new CellsBuilder();
  // Only the first row's indentation is dropped: other blanks may have been meant as dead cells.
  let indent: string | undefined;
  let y = 0;
  for (const { text: line, number } of linesOf(text)) {
    const content = line.trim();
    if (content.startsWith('!')) {
      atLine(number, () => description.addLabelled(content.slice(1)));
      if (indent === undefined) y = 0;
      continue;
    }
    if (content) {
      indent ??= line.slice(0, line.indexOf(content));
      const row = line.startsWith(indent) ? line.slice(indent.length) : line;
      atLine(number, () => readRow(builder, row.trimEnd(), 0, y));
    }
    y++;
  }
  return createPattern({ ...description.build(), cells: builder.build() });
}

export function* plaintextLines(pattern: Pattern): Lines {
  const box = boundsOf(pattern.cells);
  requireTwoStates('cells', pattern.rule);
  requireAtMost('cells', box.width * box.height, MAX_PLAINTEXT_AREA, 'cells in its box');
  const comments = describe(pattern, LABELS);
  const lengths = new Array<number>(Number(box.height)).fill(Number(box.width));
  // Without a comment it would be read back as a character grid, whose edges are dead.
  yield* comments.length > 0 ? comments : ['!'];
  yield* drawRows(pattern.cells, box, lengths, { dead: '.', alive: 'O' });
}
