import { BLOCK_LEVEL, stateInBlock, type Block } from '../core/cells/block.ts';
import { boundsOf, type Cells } from '../core/cells/cells.ts';
import { sideOf } from '../core/cells/quadtree.ts';
import { foldRealigned } from '../core/cells/realign.ts';
import { SquareNumbers, type SquareKey } from '../core/cells/square-numbers.ts';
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
 * @param mostKnown how many nodes are kept to be found again. A square that has been forgotten is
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
  const numbers = new SquareNumbers(mostKnown);
  const fresh: string[] = [];
  const numberOf = (key: SquareKey, lineOf: (key: SquareKey) => string): number => {
    if (!(key[1] | key[2] | key[3] | key[4])) return 0;
    const { count } = numbers;
    const number = numbers.of(key);
    if (number > count) fresh.push(lineOf(key));
    return number;
  };

  const partOf = (block: Block, x: number, y: number, at: number): number => {
    if (at === 0) return stateInBlock(block, x, y);
    if (at === LEAF_LEVEL && !manyStates) {
      return numberOf([at, fourRows(block, x, y), fourRows(block, x, y + 4), 0, 0], leafLine);
    }
    const half = 1 << (at - 1);
    const quarter = (right: number, down: number): number =>
      partOf(block, x + right, y + down, at - 1);
    return numberOf(
      [at, quarter(0, 0), quarter(half, 0), quarter(0, half), quarter(half, half)],
      branchLine,
    );
  };

  const folding = foldRealigned(cells, cornerOfRoot(level), level, {
    empty: 0,
    ofBlock: (block) => partOf(block, 0, 0, BLOCK_LEVEL),
    ofQuarters: (parts, at) => numberOf([at, ...parts], branchLine),
  });
  while (!folding.next().done) yield* [...fresh.splice(0), undefined];
  yield* fresh;
}

const branchLine = (key: SquareKey): string => key.join(' ');

/** Of a leaf, a byte each. */
function fourRows(block: Block, x: number, y: number): number {
  let rows = 0;
  for (let row = 0; row < 4; row++) rows |= ((block[y + row]! >>> x) & 0xff) << (LEAF_SIZE * row);
  return rows;
}

/** Its last empty rows are left out. */
function leafLine([, upper, lower]: SquareKey): string {
  let line = '';
  for (; upper || lower; [upper, lower] = [(upper >>> 8) | (lower << 24), lower >>> 8]) {
    line += LEAF_ROWS[upper & 0xff];
  }
  return line;
}
