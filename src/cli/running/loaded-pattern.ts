import { moveCells } from '../../core/cells/cells.ts';
import { firstOf, hasJoinedEdges, plane } from '../../core/geometry/topology.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import { withoutMarks } from '../../core/rules/convert-cells.ts';
import { hasB0 } from '../../core/rules/life-like.ts';
import type { FormatName } from '../../formats/format.ts';
import { readGrid, writeGrid, type Grid } from '../../formats/grid.ts';
import { readExcerpt } from '../../formats/readers.ts';
import { isBoard, type PatternInput } from '../io/input.ts';
import { warnAbout } from '../io/messages.ts';
import { changeRule, type RuleChange } from '../options/rule-option.ts';

/** A pattern that a command works on, with the file and the format that it came in. */
export interface LoadedPattern {
  readonly file: string;
  readonly format: FormatName;
  readonly pattern: Pattern;
  /** Present while the pattern's board is the character grid that it came as. */
  readonly grid?: Grid;
  /** Whether its rule came within its own file, as it then must in what is written. */
  readonly hadRuleFile?: boolean;
}

/** In a grid of one character, the lifelike gem takes only these for alive. */
const LIVE_ALONE = '1x*X#@';

export function loadPattern(input: PatternInput, change: RuleChange): LoadedPattern {
  const { file, format } = input;
  if (isBoard(input)) return { file, format, ...onOwnBoard(input, change) };
  return {
    file,
    format,
    pattern: patternIn(input, change),
    hadRuleFile: Boolean(input.ruleFiles?.length),
  };
}

/** Read as the app reads it, with its warnings printed and `-r` applied. */
export function patternIn(input: PatternInput, change: RuleChange): Pattern {
  const { file } = input;
  const { pattern, warnings } = readExcerpt(input);
  for (const warning of warnings) warnAbout(file, warning);
  return changeRule(pattern, change, file);
}

/** On the command line a grid is a whole board, with dead edges, unless `-r` names another. */
function onOwnBoard(
  { file, text }: PatternInput,
  change: RuleChange,
): Pick<LoadedPattern, 'pattern' | 'grid'> {
  const grid = readGrid(text, LIVE_ALONE);
  const width = grid.lengths.reduce((longest, length) => Math.max(longest, length));
  const height = grid.lengths.length;
  const cells = moveCells(grid.cells, BigInt(firstOf(width)), BigInt(firstOf(height)));
  const pattern = changeRule(
    createPattern({ cells, topology: plane(width, height) }),
    change,
    file,
  );

  const { topology } = pattern;
  const sameSize = topology.width === width && topology.height === height;
  const staysGrid = sameSize && !(hasJoinedEdges(topology) && isBeyondEngines(grid, pattern));
  return staysGrid ? { pattern, grid } : { pattern };
}

/** The engines know only rectangles, and run B0 against a background where a grid has none. */
export function isBeyondEngines({ lengths }: Grid, { rule, topology }: Pattern): boolean {
  return (
    (rule.kind === 'life-like' && hasB0(rule)) ||
    lengths.some((length) => length !== topology.width)
  );
}

/** The pattern in the shape and the characters of the grid that it came as. */
export function asGrid(pattern: Pattern, grid: Grid): string {
  const { cells, topology } = withoutMarks(pattern);
  const [left, top] = [BigInt(firstOf(topology.width)), BigInt(firstOf(topology.height))];
  return writeGrid({ ...grid, cells: moveCells(cells, -left, -top) });
}
