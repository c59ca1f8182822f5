import { boundsOf, countBlocks } from '../core/cells/cells.ts';
import { MAX_OFFSET } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import { isRuleFile } from '../core/rules/rule-source.ts';
import { writeRle } from './rle-writer.ts';

/** In characters: about what someone would still paste into a page. */
const LONGEST = 2000;
const MOST_BLOCKS = 256n;

/** With all of its cells on the last line. Nothing if it is long, or needs a rule file. */
export function shortRleOf(pattern: Pattern): string | undefined {
  if (isRuleFile(pattern.rule.source) || countBlocks(pattern.cells) > MOST_BLOCKS) return undefined;
  const { width, height } = boundsOf(pattern.cells);
  if (width > MAX_OFFSET || height > MAX_OFFSET) return undefined;
  const lines = writeRle(pattern);
  const cellsStart = lines.findIndex((line) => !line.startsWith('#')) + 1;
  const text = [...lines.slice(0, cellsStart), lines.slice(cellsStart).join('')].join('\n');
  return text.length <= LONGEST ? text : undefined;
}
