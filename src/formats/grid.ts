import { CellsBuilder } from '../core/cells/cells-builder.ts';
import type { Cells } from '../core/cells/cells.ts';
import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { lineNumberAt, linesOf, quote } from './lines.ts';
import { drawRows, type CellCharacters } from './rows.ts';

/** From the most dead to the most alive: of a grid's two characters, the later is alive. */
const MARKS = ' _.,oO01x*X#@';

export const NOT_IN_A_GRID = new RegExp(`[^\\n${MARKS}]`);
const NOT_IN_A_PASTED_GRID = new RegExp(`[^\\n\\t${MARKS}]`);

/** A bare picture of cells, a character for each. */
export interface Grid extends CellCharacters {
  /** With the first character at 0,0. */
  readonly cells: Cells;
  /** Rows may be ragged. */
  readonly lengths: readonly number[];
}

/** @param liveAlone the characters that are alive in a grid that has no other. */
export function readGrid(text: string, liveAlone: string): Grid {
  const marks = guessMarks(text, liveAlone);
  const builder = new CellsBuilder();
  const lengths: number[] = [];
  for (const { text: row } of linesOf(text)) {
    for (let x = 0; x < row.length; x++) if (row[x] === marks.alive) builder.set(x, lengths.length);
    lengths.push(row.length);
  }
  while (lengths.at(-1) === 0) lengths.pop();
  return { ...marks, cells: builder.build(), lengths };
}

export function writeGrid(grid: Grid): string {
  return `${[...drawRows(grid.cells, { x: 0n, y: 0n }, grid.lengths, grid)].join('\n')}\n`;
}

/** A grid as a pattern like any other: it has no edges, and `ooo` is a blinker. */
export function readGridAsPattern(text: string): Pattern {
  if (!text.trim()) throw new FormatError('it is empty');
  const { cells } = readGrid(isBareGrid(text) ? text : withoutMargins(text), 'oO1x*X#@');
  return createPattern({ cells });
}

/** Whether the lifelike gem takes it: two characters at most, of which a space may be one. */
export function isBareGrid(text: string): boolean {
  return !NOT_IN_A_GRID.test(text) && usedMarks(text).length <= 2;
}

/** Whether it is a bare grid only once its margins are dropped. */
export function isGridWithMargins(text: string): boolean {
  return !NOT_IN_A_PASTED_GRID.test(text) && !isBareGrid(text) && isBareGrid(withoutMargins(text));
}

/** Drops the indentation and the trailing blanks that a paste picks up. */
function withoutMargins(text: string): string {
  const rows = text.split('\n').map((row) => row.trimEnd());
  // Where dead cells have a character of their own, no blank before a row can be a cell.
  if (usedMarks(text).filter((mark) => mark !== ' ').length === 2 && isRectangle(rows)) {
    return rows.map((row) => row.trimStart()).join('\n');
  }
  const indent = rows.reduce(
    (least, row) => (row ? Math.min(least, row.search(/\S/)) : least),
    Infinity,
  );
  return rows.map((row) => row.slice(indent)).join('\n');
}

function isRectangle(rows: readonly string[]): boolean {
  return new Set(rows.filter(Boolean).map((row) => row.trimStart().length)).size === 1;
}

function usedMarks(text: string): string[] {
  return [...MARKS].filter((mark) => text.includes(mark));
}

function guessMarks(text: string, liveAlone: string): CellCharacters {
  const used = usedMarks(text);
  if (used.length > 2) {
    const [a, b, third] = used.sort((a, b) => text.indexOf(a) - text.indexOf(b));
    throw new FormatError(
      `a grid has one character for dead and one for alive, ` +
        `but ${quote(third!)} is a third after ${quote(a!)} and ${quote(b!)}`,
      lineNumberAt(text, text.indexOf(third!)),
    );
  }
  const [first, second] = used;
  if (!first) throw new FormatError('it is empty');
  if (second) return { dead: first, alive: second };
  return liveAlone.includes(first) ? { dead: ' ', alive: first } : { dead: first, alive: 'X' };
}
