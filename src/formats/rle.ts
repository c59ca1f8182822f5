import type { Point } from '../core/cells/cell.ts';
import { moveCells, type Cells } from '../core/cells/cells.ts';
import { FormatError } from '../core/errors.ts';
import { firstOf, isUnbounded, type Topology } from '../core/geometry/topology.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { DescriptionBuilder } from './description.ts';
import { readFileRule, UNSTATED_RULE, type FileRule } from './file-rule.ts';
import { splitAtHashes } from './flattened.ts';
import type { Warn } from './format.ts';
import { atLine, endOfLine, lineNumberAt, linesOf, quote, withoutMarkup } from './lines.ts';
import { parseGeneration, parsePoint } from './numbers.ts';
import { BodyReader } from './rle-body.ts';
import { extentOfCells, startsWithCells } from './rle-extent.ts';
import { findHeaders, ruleOfHeader, type Header } from './rle-header.ts';
import { scriptLinesAfter } from './script/words.ts';

/** What the `#` lines before the cells say. */
interface Preamble {
  position?: Point;
  generation: bigint;
  rule?: { readonly text: string; readonly line: number };
  /** Where the cells start. */
  end: number;
}

export function readRle(text: string, warn: Warn, table?: TableRule): Pattern {
  const [header] = findHeaders(text);
  const description = new DescriptionBuilder();
  const preamble = readPreamble(text, header, description);
  const rule = chooseRule(text, header, preamble, table);

  const onComment = (line: string): void => description.addTagged(line);
  const extent = extentOfCells(text, preamble.end, rule.states, header?.width ?? 0);
  const body = new BodyReader(text, preamble.end, extent.end, rule, onComment, header).read();
  const isShort = body.rows < (header?.height ?? 0);
  if (extent.prose !== undefined) refuseMisplacedProse(text, extent.prose, body.cells, isShort);
  if (!extent.closed) warn(whyUnclosed(body.rows, header));
  for (const line of scriptLinesAfter(text, extent.end)) onComment(`#C ${line}`);

  const { x, y } = preamble.position ?? placeOnBoard(header, rule.rulestring.topology);
  return createPattern({
    ...description.build(),
    ...rule.rulestring,
    generation: preamble.generation,
    cells: moveCells(body.cells, x, y),
  });
}

/** Prose may follow the cells, but neither stand for them nor interrupt them. */
function refuseMisplacedProse(text: string, at: number, cells: Cells, isShort: boolean): void {
  const end = endOfLine(text, at);
  const refusal = (place: string): FormatError =>
    new FormatError(
      `${quote(text.slice(at, end).trim())} is text ${place}`,
      lineNumberAt(text, at),
    );
  if (!cells.root) throw refusal('where the cells should be');
  if (isShort && startsWithCells(text, end)) throw refusal('in the middle of the cells');
}

function whyUnclosed(rows: number, header: Header | undefined): string {
  const count =
    header && rows !== header.height
      ? `, and ${rows} rows where the header says ${header.height}`
      : '';
  return `there is no closing "!"${count}: the file may be cut short`;
}

function readPreamble(
  text: string,
  header: Header | undefined,
  description: DescriptionBuilder,
): Preamble {
  const preamble: Preamble = { generation: 0n, end: header?.end ?? text.length };
  const readHashLine = (line: string, number: number): void => {
    const position = /^#[PR]\s/.test(line) ? parsePoint(line.slice(2)) : undefined;
    if (position) preamble.position = position;
    else if (/^#CXRLE\b/i.test(line)) readExtension(line, preamble);
    else if (/^#r\s/.test(line)) preamble.rule = { text: line.slice(2), line: number };
    else description.addTagged(line);
  };
  for (const { text: raw, number, start } of linesOf(text.slice(0, header?.start))) {
    const line = withoutMarkup(raw);
    if (!header && line && !line.startsWith('#')) return { ...preamble, end: start };
    // What shares the header's line has lost its line breaks.
    const pieces = start + raw.length === header?.start ? splitAtHashes(line) : [line];
    for (const piece of pieces) {
      if (piece.startsWith('#')) atLine(number, () => readHashLine(piece, number));
    }
  }
  return preamble;
}

/** The line `#CXRLE Pos=-5,7 Gen=12`. */
function readExtension(line: string, preamble: Preamble): void {
  const position = /\bPos\s*=\s*([^\s,]*(?:\s*,\s*\S*)?)/i.exec(line)?.[1];
  if (position !== undefined) {
    preamble.position = parsePoint(position);
    if (!preamble.position) throw new FormatError(`${quote(position)} is not a position like -5,7`);
  }
  const generation = /\bGen\s*=\s*(\S*)/i.exec(line)?.[1];
  if (generation !== undefined) preamble.generation = parseGeneration(generation);
}

function chooseRule(
  text: string,
  header: Header | undefined,
  preamble: Preamble,
  table: TableRule | undefined,
): FileRule {
  const line = lineNumberAt(text, header?.start ?? 0);
  const stated = header && atLine(line, () => ruleOfHeader(header));
  const chosen = stated ? { text: stated, line } : preamble.rule;
  return chosen ? atLine(chosen.line, () => readFileRule(chosen.text, table)) : UNSTATED_RULE;
}

/** On a bounded grid, a pattern is centred by its header's size if that fits, as in Golly. */
function placeOnBoard(header: Header | undefined, topology: Topology): Point {
  const fits = (size: number, side: number): boolean =>
    size > 0 && size <= (side || Number.MAX_SAFE_INTEGER);
  const centred =
    header &&
    !isUnbounded(topology) &&
    fits(header.width, topology.width) &&
    fits(header.height, topology.height);
  const { width, height } = centred ? header : topology;
  return { x: BigInt(firstOf(width)), y: BigInt(firstOf(height)) };
}
