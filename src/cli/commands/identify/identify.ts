import { identify } from '../../../analysis/identify.ts';
import { formatIdentity } from '../../../analysis/wording.ts';
import { latticeOf } from '../../../core/geometry/lattice.ts';
import type { AnalysisOptions } from '../../options/analysis-options.ts';
import { analyseEach } from '../../running/analyse.ts';

export function identifyFiles(paths: readonly string[], options: AnalysisOptions): Promise<void> {
  return analyseEach(paths, options, (pattern, context, file) => {
    const identity = identify(pattern, context, options.limit);
    const { kind, period, dx, dy, apgcode = null, name = null } = identity;
    if (options.json) return { kind, period, dx, dy, apgcode, name };
    const facts = [name, formatIdentity(identity, latticeOf(pattern.rule)), apgcode].filter(
      Boolean,
    );
    return [`${file}: ${facts.join('; ')}`];
  });
}
