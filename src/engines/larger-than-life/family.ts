import { RuleError } from '../../core/errors.ts';
import { topologySuffix } from '../../core/geometry/topology-suffix.ts';
import { boardFor } from '../../core/rules/board-for.ts';
import type { LargerThanLifeRule } from '../../core/rules/rule.ts';
import type { EngineFactory, FamilyParts } from '../family.ts';
import type { Exports } from './exports.ts';
import { LargerThanLifeEngine } from './larger-than-life-engine.ts';
import { programOf, type Program } from './program.ts';

export async function load({ simd, readKernel }: FamilyParts): Promise<EngineFactory> {
  const module = await WebAssembly.compile(await readKernel('larger-than-life'));
  /** Planning takes a moment at the largest ranges, and the next engine is often for the same rule. */
  let last: { readonly source: string; readonly program: Program } | undefined;

  return (pattern, { budgetBytes }) => {
    const { topology, cells, generation } = pattern;
    const rule = pattern.rule as LargerThanLifeRule;
    if (boardFor(rule, topology) !== topology) {
      const board = topologySuffix(topology);
      throw new RuleError(`"${board}" is too small: a side has at least twice the rule's range`);
    }
    if (last?.source !== rule.source) last = { source: rule.source, program: programOf(rule) };
    const engine = new LargerThanLifeEngine(
      (host) =>
        new WebAssembly.Instance(module, { host: { ...host } }).exports as unknown as Exports,
      simd,
      rule,
      last.program,
      topology,
      budgetBytes,
    );
    engine.load(cells, generation);
    return engine;
  };
}
