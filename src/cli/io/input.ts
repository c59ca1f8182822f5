import { createReadStream } from 'node:fs';
import { PetriError } from '../../core/errors.ts';
import { MEGABYTE } from '../../core/limits.ts';
import { contentsOf, loadTable } from '../../formats/contents.ts';
import { checkFileSize } from '../../formats/decode.ts';
import { firstLineOf, patternsOf } from '../../formats/excerpts.ts';
import type { Excerpt } from '../../formats/format.ts';
import { isGridWithMargins } from '../../formats/grid.ts';
import { findRuleFile } from '../../formats/rule-file/find-rule-file.ts';
import { LIBRARY_PREFIX } from '../options/pattern-option.ts';
import { systemMessageOf, withFileInErrors, EXIT, CliError } from './cli-error.ts';
import { printMessage } from './messages.ts';
import { tableFor, type RuleFolderOptions } from './rule-files.ts';

/** The file name that stands for stdin, or for stdout. */
export const STANDARD_STREAM = '-';

export interface PatternInput extends Excerpt {
  /** What messages call it. */
  readonly file: string;
  /** Rows that had to be freed of margins or prose are a pattern, and no board of the gem's. */
  readonly isPastedGrid?: boolean;
}

export interface InputOptions extends RuleFolderOptions {
  /** Which of the file's patterns to take, from 1. */
  readonly nth?: number;
}

/** Whether it is a character grid that is a whole board, as in the lifelike gem. */
export function isBoard({ format, isPastedGrid }: PatternInput): boolean {
  return format === 'grid' && !isPastedGrid;
}

export function orStdin(paths: readonly string[]): readonly string[] {
  return paths.length > 0 ? paths : [STANDARD_STREAM];
}

/** What messages call it. */
export function nameOfInput(path: string): string {
  return path === STANDARD_STREAM ? 'stdin' : path;
}

export async function readInput(path: string, options: InputOptions): Promise<PatternInput> {
  if (path.startsWith(LIBRARY_PREFIX)) {
    return (await import('./library-input.ts')).libraryInput(path.slice(LIBRARY_PREFIX.length));
  }
  const file = nameOfInput(path);
  return withFileInErrors(file, async () => {
    const { text = '', ...contents } = await contentsOf(await readBytes(path, file), path);
    const excerpt = choose(patternsOf(contents), file, options.nth);
    const isPastedGrid =
      excerpt.format === 'grid' && (excerpt.text !== text || isGridWithMargins(text));
    const found = await findRuleFile(excerpt, (name) => tableFor(name, [path], options));
    const table = found && 'text' in found ? await loadTable(found) : found;
    return { ...excerpt, table, file, isPastedGrid };
  });
}

function choose(excerpts: readonly Excerpt[], file: string, nth?: number): Excerpt {
  const { length } = excerpts;
  const chosen = excerpts[(nth ?? 1) - 1];
  if (!chosen) {
    const count = length === 1 ? 'only one pattern' : `only ${length} patterns`;
    throw new CliError(EXIT.usage, `--nth ${nth}: it has ${count}`, file);
  }
  if (length > 1) {
    const advice = nth ? '' : '; --nth 2 takes the next';
    const place = chosen.entry ?? `line ${firstLineOf(chosen)}`;
    printMessage(`${file}: took pattern ${nth ?? 1} of ${length}, from ${place}${advice}`);
  }
  return chosen;
}

/** As a stream, since a pipe or a device has no size to check beforehand. */
export async function readBytes(path: string, file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream =
      path === STANDARD_STREAM
        ? process.stdin
        : createReadStream(path, { highWaterMark: MEGABYTE });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof PetriError) throw error;
    throw new CliError(EXIT.noInput, await whyUnreadable(path, error), file);
  }
  return Buffer.concat(chunks);
}

async function whyUnreadable(path: string, error: unknown): Promise<string> {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  const advice = isMissing && (await import('./missing-file.ts')).adviceOnMissing(path);
  return advice ? `${systemMessageOf(error)}; ${advice}` : systemMessageOf(error);
}
