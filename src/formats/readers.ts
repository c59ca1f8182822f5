import { populationOf } from '../core/cells/cells.ts';
import { keepOnBoard } from '../core/geometry/keep-on-board.ts';
import type { Pattern } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import { readApgcodeInRule } from './catagolue.ts';
import { readDblife } from './dblife.ts';
import type { Excerpt, FormatName, FormatReader, Warn } from './format.ts';
import { readGridAsPattern } from './grid.ts';
import { readLife105, readLife106 } from './life.ts';
import { inFile } from './lines.ts';
import { readMacrocell } from './macrocell.ts';
import { readMcell } from './mcell.ts';
import { readPlaintext } from './plaintext.ts';
import { readRle } from './rle.ts';
import { scriptWarning } from './script/words.ts';

export interface Reading {
  readonly pattern: Pattern;
  readonly format: FormatName;
  /** What was read, but perhaps not as the file's author meant. Each is a whole phrase. */
  readonly warnings: string[];
}

const READERS: Record<FormatName, FormatReader> = {
  rle: readRle,
  cells: readPlaintext,
  life105: readLife105,
  life106: readLife106,
  macrocell: readMacrocell,
  dblife: readDblife,
  mcell: (text, _, table) => readMcell(text, table),
  apgcode: readApgcodeInRule,
  grid: readGridAsPattern,
};

export function readExcerpt(excerpt: Excerpt): Reading {
  const { text, format, warning, table } = excerpt;
  const warnings = new Set(warning ? [warning] : []);
  const warn: Warn = (each) => warnings.add(each);
  try {
    const pattern = dropCellsOffBoard(READERS[format](text, warn, table), warn);
    const aboutScript = scriptWarning(pattern);
    if (aboutScript) warn(aboutScript);
    return { pattern, format, warnings: [...warnings] };
  } catch (error) {
    throw inFile(error, excerpt.entry, excerpt.linesBefore);
  }
}

export function dropCellsOffBoard(pattern: Pattern, warn: Warn): Pattern {
  const cells = keepOnBoard(pattern.topology, pattern.cells);
  if (cells === pattern.cells) return pattern;
  const dropped = populationOf(pattern.cells) - populationOf(cells);
  warn(`cells outside the bounded grid are dropped: ${grouped(dropped)} of them`);
  return { ...pattern, cells };
}
