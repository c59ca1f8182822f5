import { FormatError } from '../core/errors.ts';
import { linesOf, quote, type Line } from './lines.ts';

/** The line `x = 3, y = 3, rule = B3/S23`. */
export interface Header {
  readonly line: Line;
  readonly width: number;
  readonly height: number;
  /** What follows the size, up to where the cells start. */
  readonly rest: string;
  /** Where the cells start in the whole text. */
  readonly end: number;
}

const SIZE = /\bx\s*=\s*(-?\d+)(?:\s*,\s*|\s+)y\s*=\s*(-?\d+)/i;

/** What forums, chats and mail put at the start of a line. */
const MARKUP = /^[\s>`]*(?:\[code[^\]]{0,40}\]\s*)?/i;

export function withoutMarkup(line: string): string {
  return line.replace(MARKUP, '').trimEnd();
}

/** Prose may speak of "x = 3, y = 4" too, so a header that starts its line is preferred. */
export function findHeader(text: string): Header | undefined {
  let withinProse: Header | undefined;
  for (const line of linesOf(text)) {
    const size = line.text.includes('=') ? SIZE.exec(line.text) : null;
    if (!size) continue;
    const before = withoutMarkup(line.text.slice(0, size.index));
    if (/^[#!]/.test(before)) continue;
    if (!before || /\[code\]$/i.test(before)) return headerAt(line, size);
    withinProse ??= headerAt(line, size);
  }
  return withinProse;
}

function headerAt(line: Line, size: RegExpExecArray): Header {
  const start = size.index + size[0].length;
  const tail = line.text.slice(start);
  // A paste that lost its line breaks has the cells on this line, from the first word with $ or !.
  const mark = tail.search(/[$!]/);
  const rest = mark < 0 ? tail : tail.slice(0, tail.lastIndexOf(' ', mark) + 1 || undefined);
  const [width, height] = [Number(size[1]), Number(size[2])];
  return { line, width, height, rest, end: line.start + start + rest.length };
}

/** The rule as it is written, if there is one. Other programs' numeric settings are skipped. */
export function ruleOfHeader({ rest }: Header): string | undefined {
  const settings = rest.replace(/\b(?!rule)[a-z]{1,20}\s*=\s*-?\d+/gi, '');
  const remainder = settings.replace(/^[\s,;]+/, '').trimEnd();
  if (!remainder) return undefined;
  const rule = /^rules?\s*[=:](.*)/is.exec(remainder)?.[1];
  if (rule === undefined) {
    throw new FormatError(`expected "rule = …" after the size, but found ${quote(remainder)}`);
  }
  return rule.replace(/(?<![\s,;])[\s,;]+$/, '').trim() || undefined;
}
