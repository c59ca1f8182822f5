import { isEmptyBox } from '../../core/box.ts';
import { boundsOf, populationOf } from '../../core/cells.ts';
import { printable } from '../../core/printable.ts';
import { spellRulestring } from '../../core/rule-notation.ts';
import { FORMAT_TITLES } from '../../formats/format.ts';
import { evolve, type RunningOptions } from '../evolve.ts';
import { concerning, EXIT, failureOf } from '../failure.ts';
import { orStdin, readInput } from '../input.ts';
import { tell } from '../messages.ts';
import { parseRuleOption } from '../rule-option.ts';
import { subjectOf, type Subject } from '../subject.ts';

export interface InfoOptions extends RunningOptions {
  readonly count?: bigint;
  readonly json?: boolean;
}

export async function info(paths: readonly string[], options: InfoOptions): Promise<void> {
  const change = parseRuleOption(options.rules);
  for (const path of orStdin(paths)) {
    try {
      const input = await readInput(path);
      const later = await concerning(input.file, async () => {
        const subject = subjectOf(input, change);
        return { ...subject, pattern: await evolve(subject, options.count ?? 0n, options) };
      });
      process.stdout.write(options.json ? jsonLine(record(path, later)) : table(later));
    } catch (error) {
      const { report, status } = failureOf(error);
      if (options.json) process.stdout.write(jsonLine({ file: path, error: report }));
      else tell(report);
      process.exitCode ||= options.json ? EXIT.badInput : status;
    }
  }
}

function record(file: string, { format, pattern }: Subject): Record<string, string | bigint> {
  const { generation, cells } = pattern;
  const { x, y, width, height } = boundsOf(cells);
  const [rule, population] = [spellRulestring(pattern), populationOf(cells)];
  return { file, format, rule, generation, population, x, y, width, height };
}

/** Numbers are strings, as they may pass 2^53. JSON escapes only some control characters. */
function jsonLine(fields: Record<string, string | bigint>): string {
  const json = JSON.stringify(fields, (_, value) =>
    typeof value === 'bigint' ? `${value}` : value,
  );
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/\p{Cc}/gu, escape)}\n`;
}

function table({ file, format, pattern }: Subject): string {
  const box = boundsOf(pattern.cells);
  const size = `${grouped(box.width)} × ${grouped(box.height)}`;
  const rows = Object.entries({
    name: pattern.name,
    author: pattern.author,
    format: FORMAT_TITLES[format],
    rule: spellRulestring(pattern),
    generation: grouped(pattern.generation),
    population: grouped(populationOf(pattern.cells)),
    box: isEmptyBox(box) ? 'empty' : `${size}, from x = ${box.x}, y = ${box.y}`,
  }).flatMap(([label, value]) => (value ? [`  ${label.padEnd(12)}${value}`] : []));
  return `${[file, ...rows].map(printable).join('\n')}\n`;
}

/** By hand, since the first use of `Intl` takes longer than the rest of a short run. */
function grouped(count: bigint): string {
  return `${count}`.replace(/\B(?=(?:\d{3})+$)/g, ',');
}
