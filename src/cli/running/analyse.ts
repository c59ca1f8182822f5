import { AnalysisContext } from '../../analysis/context.ts';
import type { Pattern } from '../../core/pattern.ts';
import { nodeEngines } from '../../node/engines.ts';
import { reportOnEach, type ReportFields } from '../io/reports.ts';
import type { AnalysisOptions } from '../options/analysis-options.ts';
import { parseRuleOption } from '../options/rule-option.ts';
import { patternIn } from './loaded-pattern.ts';

/** A character grid is a pattern like any other here: a glider drawn in one has room to fly. */
export async function analyseEach(
  paths: readonly string[],
  options: AnalysisOptions,
  analyse: (pattern: Pattern, context: AnalysisContext, file: string) => ReportFields | string[],
): Promise<void> {
  const change = await parseRuleOption(options, paths);
  const createEngine = await nodeEngines();
  const context = new AnalysisContext((pattern) => createEngine(pattern, options));
  await reportOnEach(paths, options, async (input) => {
    const pattern = patternIn(input, change);
    await nodeEngines([pattern.rule]);
    return analyse(pattern, context, input.file);
  });
}
