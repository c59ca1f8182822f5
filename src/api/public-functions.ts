// The library's functions that take or give a pattern.

import type { Cell } from '../core/cells/cell.ts';
import { eachCell as each } from '../core/cells/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import type { WritableFormat } from '../formats/format.ts';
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

export interface PublicReading extends Omit<Reading, 'pattern'> {
  readonly pattern: PublicPattern;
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
  const reading = read(input, options, (name) => runtime.ruleFileIn(options?.ruleDirs ?? [], name));
  return { ...reading, pattern: toPublic(reading.pattern) };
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

/** Every cell that is not dead. With `marks`, in History and Super: every one, in its own state. */
export function eachCell(cells: PublicCells, { marks = false } = {}): Generator<Cell> {
  return each((marks && cells.withMarks) || cells);
}

export function patternFrom(given: PublicPattern | string): Pattern {
  return typeof given === 'string' ? read(given).pattern : fromPublic(given);
}
