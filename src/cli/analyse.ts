import { Lab } from '../analysis/lab.ts';
import type { Pattern } from '../core/pattern.ts';
import { readAs } from '../formats/readers.ts';
import { nodeEngines } from '../node/engines.ts';
import type { RunningOptions } from './evolve.ts';
import { warnAbout } from './messages.ts';
import { reportOnEach, type Fields } from './reports.ts';
import { changeRule, parseRuleOption } from './rule-option.ts';

export interface AnalysisOptions extends RunningOptions {
  readonly limit: number;
  readonly json?: boolean;
}

/** A character grid is a pattern like any other here: a glider drawn in one has room to fly. */
export async function analyseEach(
  paths: readonly string[],
  options: AnalysisOptions,
  analyse: (pattern: Pattern, lab: Lab, file: string) => Fields | string[],
): Promise<void> {
  const change = parseRuleOption(options.rules);
  const createEngine = await nodeEngines();
  const lab = new Lab((pattern) => createEngine(pattern, options));
  await reportOnEach(paths, options, ({ file, format, text }) => {
    const warn = (warning: string): void => warnAbout(file, warning);
    const { pattern, warnings } = readAs(format, text);
    warnings.forEach(warn);
    return analyse(changeRule(pattern, change, warn), lab, file);
  });
}
