// What each engine runs, and so which one a pattern gets. It imports none of them, so that asking
// loads nothing.

import { RuleError } from '../core/errors.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { topologySuffix } from '../core/geometry/topology-suffix.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { Algorithm, EngineName } from './engine.ts';

interface Support {
  readonly title: string;
  readonly rules: Record<Rule['kind'], boolean>;
  readonly bounded: boolean;
}

const SUPPORT: Record<Algorithm, Support> = {
  tiles: {
    title: 'Tiles',
    rules: { 'life-like': true, table: true, history: true, 'larger-than-life': true },
    bounded: true,
  },
  hashlife: {
    title: 'HashLife',
    rules: { 'life-like': true, table: true, history: true, 'larger-than-life': false },
    bounded: false,
  },
};

const ALGORITHMS = Object.keys(SUPPORT) as Algorithm[];

/** The preferred engine, or else one that runs this rule on this board. `auto` needs two that do. */
export function chooseEngine(preferred: EngineName, rulestring: Rulestring): EngineName {
  const able = ALGORITHMS.filter((algorithm) => !unsupportedPart(algorithm, rulestring));
  const suits = preferred === 'auto' ? able.length > 1 : able.includes(preferred);
  return suits ? preferred : (able[0] ?? preferred);
}

/** @throws a `RuleError` that names what the engine does not run. */
export function checkSupport(algorithm: Algorithm, rulestring: Rulestring): void {
  const part = unsupportedPart(algorithm, rulestring);
  if (part) throw new RuleError(`${SUPPORT[algorithm].title} does not run ${part}`);
}

function unsupportedPart(algorithm: Algorithm, { rule, topology }: Rulestring): string | undefined {
  const { rules, bounded } = SUPPORT[algorithm];
  if (!rules[rule.kind]) return rule.notation;
  if (bounded || isUnbounded(topology)) return undefined;
  return `a bounded grid such as "${topologySuffix(topology)}"`;
}
