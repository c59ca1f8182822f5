import { LimitError } from '../../../core/errors.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { formatRulestring } from '../../../core/rules/rule-notation.ts';
import {
  FORMAT_TITLES,
  formatOfFileName,
  isWritable,
  type WritableFormat,
} from '../../../formats/format.ts';
import { listParts, omissionsOf } from '../../../formats/omissions.ts';
import { whyTooLargeToRead } from '../../../formats/read-limits.ts';
import { writePattern } from '../../../formats/write.ts';
import { withFileInErrors, EXIT, CliError } from '../../io/cli-error.ts';
import {
  isBoard,
  orStdin,
  readInput,
  STANDARD_STREAM,
  type InputOptions,
  type PatternInput,
} from '../../io/input.ts';
import { printMessage, warnAbout } from '../../io/messages.ts';
import { checkWritable, writeOutputFile } from '../../io/output-file.ts';
import { parseRuleOption } from '../../options/rule-option.ts';
import type { RunningOptions } from '../../options/running-options.ts';
import { evolve } from '../../running/evolve.ts';
import { asGrid, loadPattern, type LoadedPattern } from '../../running/loaded-pattern.ts';

interface RunCommandOptions extends RunningOptions {
  readonly count?: bigint;
  readonly to?: WritableFormat;
  readonly output?: string;
}

export async function run(paths: readonly string[], options: RunCommandOptions): Promise<void> {
  const change = await parseRuleOption(options, paths);
  const output = options.output === STANDARD_STREAM ? undefined : options.output;
  const format = options.to ?? formatOfFileName(output ?? '');

  const inputs = await readAll(orStdin(paths), options);
  if (output !== undefined) {
    if (inputs.length > 1) throw new CliError(EXIT.usage, '-o takes one pattern at a time');
    await checkWritable(output);
    if (/\.(png|svg|gif)$/i.test(output)) {
      warnAbout(output, 'this will be text; "petri render" draws pictures');
    }
  }

  for (const input of inputs) {
    const text = await withFileInErrors(input.file, async () => {
      const loaded = loadPattern(input, change);
      const later = { ...loaded, pattern: await evolve(loaded, options.count ?? 1n, options) };
      return format ? inFormat(later, format, loaded) : inInputFormat(later, loaded);
    });
    if (output === undefined) process.stdout.write(text);
    else await writeOutputFile(output, text);
  }
  if (format && options.count === undefined && process.stderr.isTTY) {
    printMessage('that is one generation on; -c 0 converts without running');
  }
}

/** Grids are joined into one, as the lifelike gem joins its files. */
async function readAll(paths: readonly string[], options: InputOptions): Promise<PatternInput[]> {
  const inputs: PatternInput[] = [];
  for (const path of paths) inputs.push(await readInput(path, options));
  if (!inputs.every(isBoard)) return inputs;
  const file = inputs.map((input) => input.file).join(' + ');
  return [{ ...inputs[0]!, file, text: inputs.map((input) => input.text).join('') }];
}

function inFormat(
  { pattern }: LoadedPattern,
  format: WritableFormat,
  start: LoadedPattern,
): string {
  const text = write(pattern, format, start);
  warnOfOmissions(start, format);
  return text;
}

function write(
  pattern: Pattern,
  format: WritableFormat,
  { file, hadRuleFile = false }: LoadedPattern,
): string {
  const text = writePattern(pattern, format, { withRuleFile: hadRuleFile });
  const cause = whyTooLargeToRead(text, format);
  if (cause) warnAbout(file, `Petri cannot read this result back: ${cause}`);
  return text;
}

/** Of the pattern before its run: whoever ran it knows for how many generations. */
function warnOfOmissions({ file, pattern }: LoadedPattern, format: WritableFormat): void {
  const warn = (what: string): void =>
    warnAbout(file, `${FORMAT_TITLES[format]} has no room for ${what}; RLE has`);
  const omissions = omissionsOf(pattern, format);
  const others = omissions.filter((part) => part !== 'rule' && part !== 'board');
  if (others.length < omissions.length) warn(`the rule ${formatRulestring(pattern)}`);
  if (others.length > 0) warn(listParts(others));
}

function inInputFormat(loaded: LoadedPattern, start: LoadedPattern): string {
  const { file, pattern, format, grid } = loaded;
  if (grid) return asGrid(pattern, grid);
  if (!isWritable(format) || format === 'rle') return write(pattern, 'rle', start);
  try {
    return inFormat(loaded, format, start);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    const text = write(pattern, 'rle', start);
    warnAbout(file, `written as RLE, since ${error.message}`);
    return text;
  }
}
