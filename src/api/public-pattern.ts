// A pattern as the library shows it. Programs read these fields, build them by hand and keep copies
// of them, so they stay as they are whatever becomes of `Rule` and `Topology`.

import type { Cells } from '../core/cells/cells.ts';
import {
  flattenTopology,
  unflattenTopology,
  type FlatTopology,
} from '../core/geometry/flat-topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { convertCells, liveCellsOf } from '../core/rules/convert-cells.ts';
import { historyOf } from '../core/rules/history.ts';
import type { HistoryRule, LifeLikeRule, Rule } from '../core/rules/rule.ts';

interface PublicRule extends Pick<
  LifeLikeRule,
  'notation' | 'neighbourhood' | 'states' | 'birth' | 'survival'
> {
  /** A rule that is not Life-like, whole; only History and Super then have a `birth` and a `survival`. Pass it on as it is. */
  readonly definition?: unknown;
}

/**
 * In History and Super, the live cells alone are what programs count, measure and list. Every state
 * travels with them.
 */
export interface PublicCells extends Cells {
  readonly withMarks?: Cells;
}

/** Cells with all that is needed to run them. Plain data, like each of its parts. */
export interface PublicPattern extends Omit<Pattern, 'rule' | 'topology'> {
  readonly cells: PublicCells;
  readonly rule: PublicRule;
  readonly topology: FlatTopology;
}

export function toPublic(pattern: Pattern): PublicPattern {
  return {
    ...pattern,
    cells: publicCells(pattern),
    rule: publicRule(pattern.rule),
    topology: flattenTopology(pattern.topology),
  };
}

export function publicCells(pattern: Pattern): PublicCells {
  const { rule, cells } = pattern;
  // Spreading unpacks them, and programs have always had plain data.
  const all = { ...cells };
  return rule.kind === 'history' ? { ...liveCellsOf(pattern), withMarks: all } : all;
}

/** Each field is read by name: a program's own class may have accessors, which a spread would miss. */
export function fromPublic(pattern: PublicPattern): Pattern {
  const { name, author, comments, generation, rule, topology, cells: all } = pattern;
  const { notation, neighbourhood, states, birth, survival } = rule;
  const definition = rule.definition as Rule | undefined;
  const { withMarks, ...live } = all;
  const keepsMarks = withMarks && definition?.kind === 'history';
  return {
    name,
    author,
    comments,
    generation,
    cells: keepsMarks ? marksIn(definition, withMarks) : live,
    rule: definition ?? {
      notation,
      neighbourhood,
      states,
      birth,
      survival,
      kind: 'life-like',
      source: notation,
      range: 1,
    },
    topology: unflattenTopology(topology),
  };
}

/** They may be those of Super, given the rule of a pattern in History. */
function marksIn(rule: HistoryRule, cells: Cells): Cells {
  return convertCells({ rule: historyOf(rule.base, 'Super'), cells }, rule);
}

function publicRule(rule: Rule): PublicRule {
  switch (rule.kind) {
    case 'life-like': {
      const { notation, neighbourhood, states, birth, survival } = rule;
      return { notation, neighbourhood, states, birth, survival };
    }
    case 'history': {
      const { notation, states } = rule;
      return { ...publicRule(rule.base), notation, states, definition: rule };
    }
    case 'larger-than-life':
    case 'table': {
      const { notation, neighbourhood, states } = rule;
      return { notation, neighbourhood, states, birth: [], survival: [], definition: rule };
    }
  }
}
