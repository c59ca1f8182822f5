import { LimitError } from '../../core/errors.ts';
import { formatRulestring } from '../../core/rules/rule-notation.ts';
import {
  FORMAT_TITLES,
  formatOfFileName,
  isWritable,
  type WritableFormat,
} from '../../formats/format.ts';
import { listParts, omissionsOf } from '../../formats/omissions.ts';
import { writePattern } from '../../formats/write.ts';
import { evolve } from '../evolve.ts';
import { concerning, EXIT, Failure } from '../failure.ts';
import { isBoard, orStdin, readInput, STANDARD_STREAM, type Input } from '../input.ts';
import { tell, warnAbout } from '../messages.ts';
import { checkWritable, writeOutputFile } from '../output-file.ts';
import { parseRuleOption } from '../rule-option.ts';
import { asGrid, subjectOf, type Subject } from '../subject.ts';
import type { RunOptions } from '../syntax/run.ts';

export async function run(paths: readonly string[], options: RunOptions): Promise<void> {
  const change = parseRuleOption(options.rules);
  const output = options.output === STANDARD_STREAM ? undefined : options.output;
  const format = options.to ?? formatOfFileName(output ?? '');

  const inputs = await readAll(orStdin(paths), options.nth);
  if (output !== undefined) {
    if (inputs.length > 1) throw new Failure(EXIT.usage, '-o takes one pattern at a time');
    await checkWritable(output);
    if (/\.(png|svg|gif)$/i.test(output)) {
      warnAbout(output, 'this will be text; "petri render" draws pictures');
    }
  }

  for (const input of inputs) {
    const text = await concerning(input.file, async () => {
      const subject = subjectOf(input, change);
      const later = { ...subject, pattern: await evolve(subject, options.count ?? 1n, options) };
      return format ? inFormat(later, format, subject) : asItCame(later, subject);
    });
    if (output === undefined) process.stdout.write(text);
    else await writeOutputFile(output, text);
  }
  if (format && options.count === undefined && process.stderr.isTTY) {
    tell('that is one generation on; -c 0 converts without running');
  }
}

/** Grids are joined into one, as the lifelike gem joins its files. */
async function readAll(paths: readonly string[], nth?: number): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const path of paths) inputs.push(await readInput(path, nth));
  if (!inputs.every(isBoard)) return inputs;
  const file = inputs.map((input) => input.file).join(' + ');
  return [{ ...inputs[0]!, file, text: inputs.map((input) => input.text).join('') }];
}

function inFormat({ pattern }: Subject, format: WritableFormat, start: Subject): string {
  const text = writePattern(pattern, format);
  warnOfOmissions(start, format);
  return text;
}

/** Of the pattern before its run: whoever ran it knows for how many generations. */
function warnOfOmissions({ file, pattern }: Subject, format: WritableFormat): void {
  const warn = (what: string): void =>
    warnAbout(file, `${FORMAT_TITLES[format]} has no room for ${what}; RLE has`);
  const omissions = omissionsOf(pattern, format);
  const others = omissions.filter((part) => part !== 'rule' && part !== 'board');
  if (others.length < omissions.length) warn(`the rule ${formatRulestring(pattern)}`);
  if (others.length > 0) warn(listParts(others));
}

function asItCame(subject: Subject, start: Subject): string {
  const { file, pattern, format, grid } = subject;
  if (grid) return asGrid(pattern, grid);
  if (!isWritable(format) || format === 'rle') return writePattern(pattern, 'rle');
  try {
    return inFormat(subject, format, start);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    const text = writePattern(pattern, 'rle');
    warnAbout(file, `written as RLE, since ${error.message}`);
    return text;
  }
}
