import { populationOf } from '../core/cells/cells.ts';
import { LimitError, RuleError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import { liveCellsOf } from '../core/rules/convert-cells.ts';
import { fillsEmptySpace } from '../core/rules/larger-than-life.ts';
import { hasB0 } from '../core/rules/life-like.ts';
import { MAX_POPULATION } from './limits.ts';

export function checkAnalysable({ rule, cells }: Pick<Pattern, 'rule' | 'cells'>): void {
  const fills = rule.kind === 'larger-than-life' && fillsEmptySpace(rule);
  if (fills || (rule.kind === 'life-like' && hasB0(rule))) {
    throw new RuleError(
      `in ${rule.notation} empty space comes alive (B0), so nothing stands alone`,
    );
  }
  checkPopulation(populationOf(liveCellsOf({ rule, cells })));
}

export function checkPopulation(population: bigint): void {
  if (population > MAX_POPULATION) {
    const limit = grouped(MAX_POPULATION);
    throw new LimitError(`it has more than the ${limit} cells that can be analysed`);
  }
}
