import { boundsOf, populationOf } from '../../../core/cells/cells.ts';
import { isEmptyBox } from '../../../core/geometry/box.ts';
import { liveCellsOf } from '../../../core/rules/convert-cells.ts';
import { formatRulestring } from '../../../core/rules/rule-notation.ts';
import { FORMAT_TITLES } from '../../../formats/format.ts';
import { reportOnEach, type ReportFields } from '../../io/reports.ts';
import { parseRuleOption } from '../../options/rule-option.ts';
import type { RunningOptions } from '../../options/running-options.ts';
import { evolve } from '../../running/evolve.ts';
import { loadPattern, type LoadedPattern } from '../../running/loaded-pattern.ts';

interface InfoOptions extends RunningOptions {
  readonly count?: bigint;
  readonly json?: boolean;
}

export async function info(paths: readonly string[], options: InfoOptions): Promise<void> {
  const change = await parseRuleOption(options, paths);
  await reportOnEach(paths, options, async (input) => {
    const loaded = loadPattern(input, change);
    const later = { ...loaded, pattern: await evolve(loaded, options.count ?? 0n, options) };
    return options.json ? record(later) : table(later);
  });
}

function record({ format, pattern }: LoadedPattern): ReportFields {
  const [generation, cells] = [pattern.generation, liveCellsOf(pattern)];
  const { x, y, width, height } = boundsOf(cells);
  const [rule, population] = [formatRulestring(pattern), populationOf(cells)];
  return { format, rule, generation, population, x, y, width, height };
}

function table({ file, format, pattern }: LoadedPattern): string[] {
  const cells = liveCellsOf(pattern);
  const box = boundsOf(cells);
  const size = `${grouped(box.width)} × ${grouped(box.height)}`;
  const rows = Object.entries({
    name: pattern.name,
    author: pattern.author,
    format: FORMAT_TITLES[format],
    rule: formatRulestring(pattern),
    generation: grouped(pattern.generation),
    population: grouped(populationOf(cells)),
    box: isEmptyBox(box) ? 'empty' : `${size}, from x = ${box.x}, y = ${box.y}`,
  }).flatMap(([label, value]) => (value ? [`  ${label.padEnd(12)}${value}`] : []));
  return [file, ...rows];
}

/** By hand, since the first use of `Intl` takes longer than the rest of a short run. */
function grouped(count: bigint): string {
  return `${count}`.replace(/\B(?=(?:\d{3})+$)/g, ',');
}
