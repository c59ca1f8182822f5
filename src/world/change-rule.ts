// Running a pattern under another rule, or on another board, than its file names.

import { boundsOf, centred } from '../core/cells/cells.ts';
import { highestState } from '../core/cells/states.ts';
import { RuleError } from '../core/errors.ts';
import { encloses } from '../core/geometry/box.ts';
import { boardBox, type Topology } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { convertCells } from '../core/rules/convert-cells.ts';
import { parseRulestring, type Rulestring } from '../core/rules/rule-notation.ts';
import { liveRuleOf, type Rule } from '../core/rules/rule.ts';
import type { Warn } from '../formats/format.ts';
import { dropCellsOffBoard } from '../formats/readers.ts';
import { boardAfter } from './reshape-plan.ts';

/** What is replaced. The rest stays as the file has it. */
export type RuleChange = Partial<Rulestring>;

/** A rule, a board such as `:T20,20`, or both. */
export function parseRuleChange(text: string): RuleChange {
  const { rule, topology } = parseRulestring(text);
  if (!text.includes(':')) return { rule };
  return text.trim().startsWith(':') ? { topology } : { rule, topology };
}

export function withRuleChange(
  pattern: Pattern,
  { rule, topology }: RuleChange,
  warn: Warn,
): Pattern {
  const ruled = rule ? withRule(pattern, rule) : pattern;
  const board = boardAfter({ rule, topology }, pattern);
  return board ? dropCellsOffBoard(movedTo(board, ruled), warn) : ruled;
}

function withRule(pattern: Pattern, rule: Rule): Pattern {
  const fromHistory = pattern.rule.kind === 'history';
  const cells = fromHistory ? convertCells(pattern, rule) : pattern.cells;
  // A dying cell has no place among marks.
  const { states } = fromHistory || pattern.rule.kind === 'table' ? rule : liveRuleOf(rule);
  const state = states < pattern.rule.states ? highestState(cells) : 0;
  if (state >= states) {
    throw new RuleError(`the pattern has cells in state ${state}, which ${rule.notation} lacks`);
  }
  return { ...pattern, rule, cells };
}

/** Cells stay where they are if the board has room for them there, and are centred if not. */
function movedTo(topology: Topology, pattern: Pattern): Pattern {
  const box = boundsOf(pattern.cells);
  if (encloses(boardBox(topology, box), box)) return { ...pattern, topology };
  return { ...pattern, topology, cells: centred(pattern.cells) };
}
