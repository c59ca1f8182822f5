import { BLOCK_LEVEL, stateInBlock, type Block } from '../core/cells/block.ts';
import { boundsOf, type Cells } from '../core/cells/cells.ts';
import { sideOf } from '../core/cells/quadtree.ts';
import { foldRealigned } from '../core/cells/realign.ts';
import { LimitError } from '../core/errors.ts';
import { encloses } from '../core/geometry/box.ts';
import { MAX_LEVEL } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import { formatRulestring } from '../core/rules/rule-notation.ts';
import { describe, TAGS } from './description.ts';
import type { Lines } from './format.ts';
import { cornerOfRoot, LEAF_LEVEL, LEAF_SIZE } from './macrocell-nodes.ts';

/** Each row of a leaf as it is written, by its bits. */
const LEAF_ROWS = Array.from({ length: 1 << LEAF_SIZE }, (_, bits) => {
  let row = '';
  for (let rest = bits; rest; rest >>= 1) row += rest & 1 ? '*' : '.';
  return `${row}$`;
});

/**
 * @param mostKnown how many lines are kept to be found again. A square that has been forgotten is
 *   written once more, which the format allows.
 */
export function* macrocellLines(pattern: Pattern, mostKnown = Infinity): Lines {
  const level = levelAround(pattern.cells);
  yield '[M2] (petri)';
  yield `#R ${formatRulestring(pattern)}`;
  if (pattern.generation) yield `#G ${pattern.generation}`;
  yield* describe(pattern, TAGS);
  yield* nodeLines(pattern, level, mostKnown);
}

/** The format has no position: the root's place follows from its size. */
function levelAround(cells: Cells): number {
  const bounds = boundsOf(cells);
  for (let level = cells.level; level <= MAX_LEVEL; level++) {
    const root = { ...cornerOfRoot(level), width: sideOf(level), height: sideOf(level) };
    if (encloses(root, bounds)) return level;
  }
  throw new LimitError(`the pattern reaches past the limit of 2^${MAX_LEVEL} cells a side`);
}

/** A line for each different square, parts before wholes. */
function* nodeLines({ cells, rule }: Pattern, level: number, mostKnown: number): Lines {
  const manyStates = rule.states > 2;
  const numbers = new Map<string, number>();
  const fresh: string[] = [];
  let count = 0;
  const numberOf = (line: string): number => {
    const known = numbers.get(line);
    if (known) return known;
    if (numbers.size >= mostKnown) numbers.clear();
    numbers.set(line, ++count);
    fresh.push(line);
    return count;
  };
  const branch = (parts: readonly number[], at: number): number =>
    parts.some(Boolean) ? numberOf(`${at} ${parts.join(' ')}`) : 0;

  const partOf = (block: Block, x: number, y: number, at: number): number => {
    if (at === 0) return stateInBlock(block, x, y);
    if (at === LEAF_LEVEL && !manyStates) {
      const leaf = leafLine(block, x, y);
      return leaf ? numberOf(leaf) : 0;
    }
    const half = 1 << (at - 1);
    const quarter = (slot: number): number =>
      partOf(block, x + half * (slot & 1), y + half * (slot >> 1), at - 1);
    return branch([0, 1, 2, 3].map(quarter), at);
  };

  const folding = foldRealigned(cells, cornerOfRoot(level), level, {
    empty: 0,
    ofBlock: (block) => partOf(block, 0, 0, BLOCK_LEVEL),
    ofQuarters: branch,
  });
  while (!folding.next().done) yield* [...fresh.splice(0), undefined];
  yield* fresh;
}

function leafLine(block: Block, x: number, y: number): string {
  const rows: number[] = [];
  for (let row = y; row < y + LEAF_SIZE; row++) rows.push((block[row]! >>> x) & 0xff);
  while (rows.at(-1) === 0) rows.pop();
  return rows.map((bits) => LEAF_ROWS[bits]).join('');
}
