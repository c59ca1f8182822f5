import { FormatError } from '../core/errors.ts';
import { MAX_RULE_LENGTH } from '../core/limits.ts';
import { endOfLine, quote, startOfLine, withoutMarkup } from './lines.ts';
import { startsWithCells } from './rle-extent.ts';

/** The line `x = 3, y = 3, rule = B3/S23`. */
export interface Header {
  /** Where its `x` is in the whole text. */
  readonly start: number;
  readonly width: number;
  readonly height: number;
  /** What follows the size, up to where the cells start. */
  readonly rest: string;
  /** Where the cells start in the whole text. */
  readonly end: number;
}

/** Tried at an `=`, which is far quicker to search for. */
const SIZE = /(?<=\b(x\s{0,40}))=\s*(-?\d+)(?:\s*,\s*|\s+)y\s*=\s*(-?\d+)/iy;

/** A rule that was wrapped onto the next line, with its `rule =` or without. */
const WRAPPED_RULE = /[\s,;]*rules?\s*=\s*(?=[^\s$!#]*[/A-Za-z])(?![\dbo.A-X]*[$!])(?![\dbo]+\s)/y;

/** More than any rule and settings take. It bounds the work on a line of many megabytes. */
const LONGEST_REST = MAX_RULE_LENGTH + 500;

const CELL_WORD = /^(?:[\dbo.xyzA-X]|[p-y](?=[A-X]|$))+$/;
const RULE_PART = /^(?:[bscg]?\d+[hv]?|[shv])$/i;
/** The end of a Larger than Life rule, whose letters could be states. */
const NEIGHBOURHOOD = /^N\w+$/;

/** The headers that have a pattern to them; failing that, the likeliest thing that looks like one. */
export function findHeaders(text: string): Header[] {
  const found: Record<'sure' | 'atLineStart' | 'inProse' | 'inComment', Header[]> = {
    sure: [],
    atLineStart: [],
    inProse: [],
    inComment: [],
  };
  for (const { header, before } of sizesIn(text)) {
    if (before.startsWith('!')) continue;
    const hasCells =
      startsWithCells(text, header.end) && /^[\s,;]*(?:$|\w+\s*[=:])/.test(header.rest);
    if (before.startsWith('#')) {
      if (hasCells && hasLostItsLine(text, header)) found.inComment.push(header);
    } else if (!before || /\[code\]$/i.test(before)) {
      const isBare = /^[\s,;]*(?:$|rules?\s*[=:])/i.test(header.rest);
      found[hasCells || isBare ? 'sure' : 'atLineStart'].push(header);
    } else found[hasCells ? 'sure' : 'inProse'].push(header);
  }
  if (found.sure.length > 0) return found.sure;
  if (found.inComment.length > 0) return found.inComment;
  return [...found.atLineStart, ...found.inProse].slice(0, 1);
}

/** Each `x = 3, y = 3`, and how its line starts. */
function* sizesIn(text: string): Generator<{ header: Header; before: string }> {
  let line = { start: 0, end: -1 };
  for (let at = text.indexOf('='); at >= 0; at = text.indexOf('=', at + 1)) {
    SIZE.lastIndex = at;
    const size = SIZE.exec(text);
    if (!size) continue;
    const start = at - size[1]!.length;
    if (start > line.end) line = { start: startOfLine(text, start), end: endOfLine(text, start) };
    const rest = restAt(text, at + size[0].length);
    const [width, height] = [Number(size[2]), Number(size[3])];
    yield {
      header: { start, width, height, rest, end: at + size[0].length + rest.length },
      before: withoutMarkup(text.slice(line.start, Math.min(start, line.start + LONGEST_REST))),
    };
  }
}

/** In a paste that lost its line breaks, the cells start on the header's own line. */
function restAt(text: string, start: number): string {
  const ahead = text.slice(start, start + LONGEST_REST);
  WRAPPED_RULE.lastIndex = 0;
  const line = ahead.slice(0, endOfLine(ahead, WRAPPED_RULE.exec(ahead)?.[0].length ?? 0));
  const hasRows = /[$!]/.test(line);
  let previous = '';
  // A setting's name and its `=` count as one word.
  for (const { 0: word, index } of line.matchAll(/\w+\s+[=:](?!\S)|\S+/g)) {
    if (index > 0 && isFirstOfCells(word, previous, hasRows)) return line.slice(0, index);
    previous = word;
  }
  return line;
}

function isFirstOfCells(word: string, previous: string, hasRows: boolean): boolean {
  if (/[$!]/.test(word)) return true;
  if (!CELL_WORD.test(word) || /[=:]$/.test(previous) || (word.length === 1 && !hasRows)) {
    return false;
  }
  if (previous.endsWith(',') && NEIGHBOURHOOD.test(word)) return false;
  const continuesRule = !hasRows || /[/,]$|^[bs]\d+$|^w$/i.test(previous);
  return !(continuesRule && RULE_PART.test(word));
}

/** Whether a header was joined to the comment before it, and not merely quoted in one. */
function hasLostItsLine(text: string, { rest, end }: Header): boolean {
  const lineEnd = text.indexOf('\n', end);
  if (lineEnd < 0) return true;
  const cells = text.slice(end, lineEnd).trim();
  if (!cells) return /rule/i.test(rest);
  return !cells.includes('!') || !/^[\s>]*[\dbo]*[$!]/m.test(text.slice(lineEnd, lineEnd + 10_000));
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
