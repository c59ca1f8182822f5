import { DEAD, type State } from '../core/cells/cell.ts';
import { boundsOf, countBlocks } from '../core/cells/cells.ts';
import { countRunsInSlices, runsOf } from '../core/cells/runs.ts';
import type { Box } from '../core/geometry/box.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { MAX_BLOCKS, MAX_OFFSET, MAX_RUNS } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import { formatRulestring } from '../core/rules/rule-notation.ts';
import { requireAtMost } from './capacity.ts';
import { describe, TAGS } from './description.ts';
import { lettersOfState } from './file-rule.ts';
import { listLines, type Lines } from './format.ts';

const LINE_WIDTH = 70;

export function writeRle(pattern: Pattern): string[] {
  return listLines(rleLines(pattern));
}

export function* rleLines(pattern: Pattern): Lines {
  const { cells } = pattern;
  const box = boundsOf(cells);
  requireAtMost('rle', countBlocks(cells), MAX_BLOCKS, 'occupied blocks of 32×32');
  requireAtMost('rle', yield* countRunsInSlices(cells), MAX_RUNS, 'runs of cells');
  requireAtMost('rle', box.width, MAX_OFFSET, 'columns');
  requireAtMost('rle', box.height, MAX_OFFSET, 'rows');
  yield* extension(pattern, box);
  yield* describe(pattern, TAGS);
  yield `x = ${box.width}, y = ${box.height}, rule = ${formatRulestring(pattern)}`;
  yield* body(pattern, box);
}

/** Left out where a reader would assume the same. */
function extension({ generation, topology }: Pattern, { x, y }: Box): string[] {
  if (!x && !y && !generation && isUnbounded(topology)) return [];
  return [`#CXRLE Pos=${x},${y}${generation ? ` Gen=${generation}` : ''}`];
}

function* body({ cells, rule }: Pattern, box: Box): Lines {
  const tags = Array.from({ length: rule.states }, (_, state) => tagOf(state, rule.states));
  const lines: string[] = [];
  let items: string[] = [];
  let width = 0;
  const add = (count: number, tag: string): void => {
    if (count === 0) return;
    const item = count > 1 ? count + tag : tag;
    if (width + item.length > LINE_WIDTH) {
      lines.push(items.join(''));
      [items, width] = [[], 0];
    }
    items.push(item);
    width += item.length;
  };

  let [x, y] = [0, 0];
  for (const run of runsOf(cells, box)) {
    add(run.y - y, '$');
    add(run.y === y ? run.x - x : run.x, tags[DEAD]!);
    add(run.length, tags[run.state]!);
    x = run.x + run.length;
    y = run.y;
    if (lines.length > 0) yield* lines.splice(0);
  }
  add(1, '!');
  yield* [...lines, items.join('')];
}

function tagOf(state: State, states: number): string {
  if (states === 2) return state === DEAD ? 'b' : 'o';
  return state === DEAD ? '.' : lettersOfState(state);
}
