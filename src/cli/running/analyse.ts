import { AnalysisContext } from '../../analysis/context.ts';
import type { Pattern } from '../../core/pattern.ts';
import { nodeEngines } from '../../node/engines.ts';
import { ProgressBar } from '../io/progress-bar.ts';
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
  let bar: ProgressBar | undefined;
  const context = new AnalysisContext(
    (pattern) => createEngine(pattern, options),
    (generation) => bar?.show(BigInt(Math.min(generation, options.limit))),
  );
  await reportOnEach(paths, options, async (input) => {
    const pattern = patternIn(input, change);
    await nodeEngines([pattern.rule]);
    if (process.stderr.isTTY) bar = new ProgressBar(process.stderr, BigInt(options.limit), false);
    try {
      return analyse(pattern, context, input.file);
    } finally {
      bar?.hide();
    }
  });
}
