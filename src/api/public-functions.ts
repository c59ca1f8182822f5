// The library's functions that take or give a pattern.

import type { Cell } from '../core/cells/cell.ts';
import { eachCell as each } from '../core/cells/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import type { FormatName, WritableFormat } from '../formats/format.ts';
import { readPattern as read, type Reading, type ReadOptions } from '../formats/read.ts';
import { writePattern as write } from '../formats/write.ts';
import {
  fromPublic,
  publicCells,
  toPublic,
  type PublicCells,
  type PublicPattern,
} from './public-pattern.ts';
import { runPattern as run, type RunOptions } from './run-pattern.ts';
import { runtime } from './runtime.ts';

type Dialect = 'mcell' | 'dblife';

/** Programs switch over these names, so the list cannot grow: a further format is a dialect. */
export type PublicFormatName = Exclude<FormatName, Dialect>;

export interface PublicReading extends Omit<Reading, 'pattern' | 'format'> {
  readonly pattern: PublicPattern;
  readonly format: PublicFormatName;
  /** MCell and David Bell's format count runs of cells, so their `format` is `rle`. */
  readonly dialect?: Dialect;
}

export interface PublicReadOptions extends ReadOptions {
  /** In Node: where to look, in this order, for a rule file that the pattern names and does not bring. */
  readonly ruleDirs?: readonly string[];
}

/**
 * Reads a file's bytes, gzipped, zipped or neither, or pasted text. Of several patterns it reads the first,
 * with a warning.
 *
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readPattern(
  input: Uint8Array | string,
  options?: PublicReadOptions,
): PublicReading {
  const { pattern, format, warnings } = read(input, options, (name) =>
    runtime.ruleFileIn(options?.ruleDirs ?? [], name),
  );
  const reading = { pattern: toPublic(pattern), warnings };
  return format === 'mcell' || format === 'dblife'
    ? { ...reading, format: 'rle', dialect: format }
    : { ...reading, format };
}

/** @throws a `LimitError` if the format cannot hold the pattern's size or states. */
export function writePattern(pattern: PublicPattern, format: WritableFormat): string {
  return write(fromPublic(pattern), format);
}

/**
 * The pattern as it is some generations later, in its own rule and topology.
 *
 * @throws a `LimitError` if it outgrows the memory budget.
 */
export async function runPattern(
  pattern: PublicPattern,
  generations: bigint | number,
  options?: RunOptions,
): Promise<PublicPattern> {
  const later = await run(fromPublic(pattern), generations, options);
  return { ...pattern, cells: publicCells(later), generation: later.generation };
}

/** With `marks`, in History and Super: every cell that is not dead, in its own state. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `list.map(eachCell)` passes a number.
export function eachCell(cells: PublicCells, options: { marks?: boolean }): Generator<Cell>;
/** Every cell that is not dead. */
export function eachCell(cells: PublicCells): Generator<Cell>;
export function eachCell(cells: PublicCells, { marks = false } = {}): Generator<Cell> {
  return each((marks && cells.withMarks) || cells);
}

export function patternFrom(given: PublicPattern | string): Pattern {
  return typeof given === 'string' ? read(given).pattern : fromPublic(given);
}
