import { populationOf } from '../core/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import { keepOnBoard } from '../core/topology.ts';
import { readApgcode } from './apgcode.ts';
import { decode } from './decode.ts';
import { detectFormat } from './detect.ts';
import type { FormatName, Reader, Warn } from './format.ts';
import { readGridAsPattern } from './grid.ts';
import { readLife105, readLife106 } from './life.ts';
import { readMacrocell } from './macrocell.ts';
import { readPlaintext } from './plaintext.ts';
import { readRle } from './rle.ts';

export type { FormatName };

export interface ReadOptions {
  /** Formats are told by content; the name only marks bare rows as a `.cells` file. */
  readonly fileName?: string;
}

export interface Reading {
  readonly pattern: Pattern;
  readonly format: FormatName;
  /** What was read, but perhaps not as the file's author meant. Each is a whole phrase. */
  readonly warnings: string[];
}

const READERS: Record<FormatName, Reader> = {
  rle: readRle,
  cells: readPlaintext,
  life105: readLife105,
  life106: readLife106,
  macrocell: readMacrocell,
  apgcode: readApgcode,
  grid: readGridAsPattern,
};

/**
 * Reads a file's bytes, gzipped or not, or pasted text.
 *
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readPattern(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  const text = decode(input);
  return readAs(detectFormat(text, options.fileName), text);
}

/** Reads text that is decoded already, and whose format is known. */
export function readAs(format: FormatName, text: string): Reading {
  const warnings = new Set<string>();
  const warn: Warn = (warning) => warnings.add(warning);
  const pattern = dropCellsOffBoard(READERS[format](text, warn), warn);
  return { pattern, format, warnings: [...warnings] };
}

export function dropCellsOffBoard(pattern: Pattern, warn: Warn): Pattern {
  const cells = keepOnBoard(pattern.topology, pattern.cells);
  if (cells === pattern.cells) return pattern;
  const dropped = populationOf(pattern.cells) - populationOf(cells);
  warn(`cells outside the bounded grid are dropped: ${dropped.toLocaleString('en')} of them`);
  return { ...pattern, cells };
}
