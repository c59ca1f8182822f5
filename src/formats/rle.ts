import type { Point } from '../core/cell.ts';
import { moveCells } from '../core/cells.ts';
import { FormatError } from '../core/errors.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { firstOf, isUnbounded, type Topology } from '../core/topology.ts';
import { DescriptionBuilder } from './description.ts';
import { readFileRule, UNSTATED_RULE, type FileRule } from './file-rule.ts';
import type { Warn } from './format.ts';
import { atLine, linesOf, quote } from './lines.ts';
import { parseGeneration, parsePoint } from './numbers.ts';
import { BodyReader } from './rle-body.ts';
import { findHeader, ruleOfHeader, withoutMarkup, type Header } from './rle-header.ts';

/** What the `#` lines before the cells say. */
interface Preamble {
  position?: Point;
  generation: bigint;
  rule?: { readonly text: string; readonly line: number };
  /** Where the cells start. */
  end: number;
}

export function readRle(text: string, warn: Warn): Pattern {
  const header = findHeader(text);
  const description = new DescriptionBuilder();
  const preamble = readPreamble(text, header, description);
  const rule = chooseRule(header, preamble, warn);

  const onComment = (line: string): void => description.addTagged(line);
  const body = new BodyReader(text, preamble.end, rule, onComment).read();
  if (header && !body.closed && body.rows !== header.height) {
    const rows = `${body.rows} rows where the header says ${header.height}`;
    warn(`there is no closing "!", and ${rows}: the file may be cut short`);
  }

  const { x, y } = preamble.position ?? placeOnBoard(header, rule.rulestring.topology);
  return createPattern({
    ...description.build(),
    ...rule.rulestring,
    generation: preamble.generation,
    cells: moveCells(body.cells, x, y),
  });
}

function readPreamble(
  text: string,
  header: Header | undefined,
  description: DescriptionBuilder,
): Preamble {
  const preamble: Preamble = { generation: 0n, end: header?.end ?? text.length };
  for (const { text: raw, number, start } of linesOf(text)) {
    if (number === header?.line.number) break;
    const line = withoutMarkup(raw);
    if (!line.startsWith('#')) {
      if (line && !header) return { ...preamble, end: start };
      continue;
    }
    atLine(number, () => {
      const position = /^#[PR]\s/.test(line) ? parsePoint(line.slice(2)) : undefined;
      if (position) preamble.position = position;
      else if (/^#CXRLE\b/i.test(line)) readExtension(line, preamble);
      else if (/^#r\s/.test(line)) preamble.rule = { text: line.slice(2), line: number };
      else description.addTagged(line);
    });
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

function chooseRule(header: Header | undefined, { rule }: Preamble, warn: Warn): FileRule {
  const text = header && atLine(header.line.number, () => ruleOfHeader(header));
  const chosen = text ? { text, line: header.line.number } : rule;
  return chosen ? atLine(chosen.line, () => readFileRule(chosen.text, warn)) : UNSTATED_RULE;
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
