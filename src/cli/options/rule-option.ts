import { boundsOf, centred } from '../../core/cells/cells.ts';
import { highestState } from '../../core/cells/states.ts';
import { RuleError } from '../../core/errors.ts';
import { encloses } from '../../core/geometry/box.ts';
import { parseTopology } from '../../core/geometry/topology-parser.ts';
import { boardBox, type Topology } from '../../core/geometry/topology.ts';
import type { Pattern } from '../../core/pattern.ts';
import { convertCells } from '../../core/rules/convert-cells.ts';
import { parseRulestring, type Rulestring } from '../../core/rules/rule-notation.ts';
import { liveRuleOf, type Rule } from '../../core/rules/rule.ts';
import { dropCellsOffBoard } from '../../formats/readers.ts';
import { mayBeTable } from '../../formats/rule-file/find-rule-file.ts';
import { boardAfter } from '../../world/reshape-plan.ts';
import { EXIT, CliError } from '../io/cli-error.ts';
import { warnAbout } from '../io/messages.ts';
import { tableFor } from '../io/rule-files.ts';
import type { RunningOptions } from './running-options.ts';

/** What `-r` replaces. The rest stays as the file has it. */
export type RuleChange = Partial<Rulestring>;

/** @param paths are the patterns', beside which a rule file may lie, as in the working folder. */
export async function parseRuleOption(
  options: RunningOptions,
  paths: readonly string[],
): Promise<RuleChange> {
  const text = options.rules;
  if (text === undefined) return {};
  const [name = '', board] = text.trim().split(/\s*:(.*)/s);
  const table = name && mayBeTable(name) && (await tableFor(name, [...paths, '.'], options));
  try {
    if (table) {
      return board === undefined
        ? { rule: table }
        : { rule: table, topology: parseTopology(board) };
    }
    const { rule, topology } = parseRulestring(text);
    if (!text.includes(':')) return { rule };
    return text.trim().startsWith(':') ? { topology } : { rule, topology };
  } catch (error) {
    throw error instanceof RuleError ? new CliError(EXIT.usage, error.message) : error;
  }
}

/** @param file is named in the warning if cells fall off the new board. */
export function changeRule(
  pattern: Pattern,
  { rule, topology }: RuleChange,
  file: string,
): Pattern {
  const ruled = rule ? withRule(pattern, rule) : pattern;
  const board = boardAfter({ rule, topology }, pattern);
  if (!board) return ruled;
  return dropCellsOffBoard(movedTo(board, ruled), (warning) => warnAbout(file, warning));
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
