import { boundsOf, populationOf } from '../../core/cells/cells.ts';
import { isEmptyBox } from '../../core/geometry/box.ts';
import { formatRulestring } from '../../core/rules/rule-notation.ts';
import { FORMAT_TITLES } from '../../formats/format.ts';
import { evolve } from '../evolve.ts';
import { reportOnEach, type Fields } from '../reports.ts';
import { parseRuleOption } from '../rule-option.ts';
import { subjectOf, type Subject } from '../subject.ts';
import type { InfoOptions } from '../syntax/info.ts';

export async function info(paths: readonly string[], options: InfoOptions): Promise<void> {
  const change = parseRuleOption(options.rules);
  await reportOnEach(paths, options, async (input) => {
    const subject = subjectOf(input, change);
    const later = { ...subject, pattern: await evolve(subject, options.count ?? 0n, options) };
    return options.json ? record(later) : table(later);
  });
}

function record({ format, pattern }: Subject): Fields {
  const { generation, cells } = pattern;
  const { x, y, width, height } = boundsOf(cells);
  const [rule, population] = [formatRulestring(pattern), populationOf(cells)];
  return { format, rule, generation, population, x, y, width, height };
}

function table({ file, format, pattern }: Subject): string[] {
  const box = boundsOf(pattern.cells);
  const size = `${grouped(box.width)} × ${grouped(box.height)}`;
  const rows = Object.entries({
    name: pattern.name,
    author: pattern.author,
    format: FORMAT_TITLES[format],
    rule: formatRulestring(pattern),
    generation: grouped(pattern.generation),
    population: grouped(populationOf(pattern.cells)),
    box: isEmptyBox(box) ? 'empty' : `${size}, from x = ${box.x}, y = ${box.y}`,
  }).flatMap(([label, value]) => (value ? [`  ${label.padEnd(12)}${value}`] : []));
  return [file, ...rows];
}

/** By hand, since the first use of `Intl` takes longer than the rest of a short run. */
function grouped(count: bigint): string {
  return `${count}`.replace(/\B(?=(?:\d{3})+$)/g, ',');
}
