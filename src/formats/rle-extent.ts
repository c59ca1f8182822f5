// Where the cells of an RLE end. That is at the `!`, if there is one. But posts lose it, and since
// nearly every letter is a tag, the words that follow could pass for cells. So the end is found
// before any cell is read: first the word that cannot be cells, then the doubtful ones before it.

import { STATES_PER_PREFIX } from './file-rule.ts';
import { endOfLine, isInComment, startOfLine } from './lines.ts';

export interface CellsExtent {
  readonly end: number;
  /** Whether the cells end in `!`. */
  readonly closed: boolean;
  /** Where the text after the cells starts, if text is what ends them. */
  readonly prose?: number;
}

/** Mail and chat quote a line with `>`. */
const BLANKS = ' \t\n>';

const WORD_OR_COMMENT = /#.*|[^\s>#]+/g;
const REST_OF_WORD = /[^ \t\n>!#[`]*/y;
const END_OF_QUOTATION = /```|`(?!\S)|\[\/code\]/iy;

/** The ways in which cells start, and words do not. */
const STARTS_OF_CELLS = [
  /[\d.a-zA-X]{0,200}\$/, // A whole row.
  /[\dbo.A-X]{1,200}!/, // The only row.
  /[\dbo.A-X]{0,200}(?:\d[bo.A-X][\dbo.A-X]|bo\d|ob)/, // Part of a long row.
  /(?:[\dbo]{1,9}\s+){1,40}[\dbo]*[$!]/, // A row that is wrapped narrowly.
];
const CELLS_AHEAD = new RegExp(
  String.raw`(?:[\s>]|#.*\n){0,1000}(?:${STARTS_OF_CELLS.map(({ source }) => source).join('|')})`,
  'y',
);

/** Whether cells are next, after any blanks and comments. */
export function startsWithCells(text: string, at: number): boolean {
  CELLS_AHEAD.lastIndex = at;
  return CELLS_AHEAD.test(text);
}

/** @param width is what the header says, or 0. */
export function extentOfCells(
  text: string,
  start: number,
  states: number,
  width: number,
): CellsExtent {
  const stop = findStop(text, start, states);
  const end = endOfLastCell(text, start, stop, width);
  for (const { 0: word, index } of text.slice(end, stop.end).matchAll(WORD_OR_COMMENT)) {
    if (!word.startsWith('#')) return { end: end + index, closed: false, prose: end + index };
  }
  return stop;
}

/** Goes to the `!`, the end of a code block or of the text, or the first word that is no cells. */
function findStop(text: string, start: number, states: number): CellsExtent {
  const lastLetter = String.fromCharCode(64 + Math.min(states - 1, STATES_PER_PREFIX));
  const unusual = new RegExp(`[^\\dbo$.A-${lastLetter}${BLANKS}]`, 'g');
  // Syntheses mark some of their live cells with x, y and z.
  const tags = states > STATES_PER_PREFIX ? '[p-y]?[A-X]|[p-y]$' : `[xyzA-${lastLetter}]`;
  const usualWord = new RegExp(`^(?:[\\dbo.]|${tags})+$`);

  for (let from = start; ;) {
    unusual.lastIndex = from;
    const at = unusual.exec(text)?.index;
    if (at === undefined) return { end: text.length, closed: false };
    if (text[at] === '!') return { end: at, closed: true };
    END_OF_QUOTATION.lastIndex = at;
    if (END_OF_QUOTATION.test(text)) return { end: at, closed: false };
    if (text[at] === '#') {
      from = endOfLine(text, at);
      continue;
    }
    let first = at;
    while (first > from && !BLANKS.includes(text[first - 1]!)) first--;
    REST_OF_WORD.lastIndex = at + 1;
    from = at + 1 + REST_OF_WORD.exec(text)![0].length;
    const word = text.slice(first, from);
    if (hasShapeOfCells(word) || usualWord.test(word)) continue;
    // A first word that is a stray mark, or a state that the rule lacks, is the reader's to refuse.
    const isMistake = !/\p{L}/u.test(word) || (/^[.A-X]{1,3}$/.test(word) && text[from] === '!');
    if (!isMistake || !isBlank(text, start, first)) {
      return { end: first, closed: false, prose: first };
    }
  }
}

/** Damaged cells count too, so that they are refused and not passed over as text. */
function hasShapeOfCells(word: string): boolean {
  if (word.includes('$') || /^[\dbo]*[bo][^\w\s][\dbo]+$/.test(word)) return true;
  const counts = word.match(/[1-9]\d*[bo.A-X]/g)?.length ?? 0;
  if (counts >= 2 && !/[/:=]|[ac-np-w]{3}/.test(word)) return true;
  return word.length < 1000 && /^(?:[bo.]*[1-9]\d*[a-zA-X])+[bo.]*\d*$/.test(word);
}

/**
 * "bob", "by" and "2 A" are both words and cells. After the last `$`, each is judged by where it
 * stands, and by whether the last row has room for it.
 */
function endOfLastCell(text: string, start: number, stop: CellsExtent, width: number): number {
  const proseLine =
    stop.prose === undefined ? Infinity : Math.max(start, startOfLine(text, stop.prose));
  const isParagraph = proseLine < Infinity && followsEmptyLine(text, start, proseLine);
  const limit = isParagraph ? proseLine : stop.end;
  const lastRow = Math.max(start, text.lastIndexOf('$', limit - 1) + 1);
  if (isInComment(text, start, lastRow)) return limit;

  // Such as "100k" or "b3s23", which have counts, but letters that few patterns have.
  const isAside = (word: string, at: number, overflows: boolean): boolean => {
    if (!/[ac-np-z](?![A-X])/.test(word)) return false;
    const isApart = followsEmptyLine(text, start, at);
    return stop.closed ? isApart && overflows : isApart || overflows;
  };

  let [end, length, gap, carried] = [lastRow, 0, false, ''];
  for (const { 0: word, index } of text.slice(lastRow, limit).matchAll(WORD_OR_COMMENT)) {
    const at = lastRow + index;
    if (word.startsWith('#')) continue;
    // Wrapping may have parted a count, or the first letter of a state, from its tag.
    const runs = carried + word;
    const counted = /\d\D|[p-y][A-X]/.test(runs);
    const unfinished = /(?<!\d)\d*[p-y]?$/.exec(runs)![0];
    length += lengthOfRuns(runs.slice(0, runs.length - unfinished.length));
    const overflows = width > 0 && length > width && end > start;
    gap ||= !counted && followsEmptyLine(text, start, at);
    const opensProse = at >= proseLine && end <= proseLine;

    // Only what touches the `$` is sure. No writer doubles a tag, as "boo!" does.
    let isText: boolean;
    if (at === end && end > start) isText = false;
    else if (counted) isText = (overflows && at >= proseLine) || isAside(word, at, overflows);
    else if (stop.closed) isText = gap && (overflows || (end > lastRow && /bb|oo/.test(word)));
    else isText = gap || overflows || opensProse;
    carried = isText ? '' : unfinished;
    if (!isText) [end, gap] = [at + word.length, false];
  }
  return end;
}

function lengthOfRuns(word: string): number {
  let length = 0;
  for (const [, count] of word.matchAll(/(\d*)(?:[p-y]?[A-X]|\D)/g)) length += Number(count || 1);
  return length;
}

/** Whether an empty line parts what stands at `at` from cells before it. */
function followsEmptyLine(text: string, start: number, at: number): boolean {
  let breaks = 0;
  for (; at > start && BLANKS.includes(text[at - 1]!); at--) if (text[at - 1] === '\n') breaks++;
  return breaks > 1 && at > start;
}

function isBlank(text: string, from: number, to: number): boolean {
  return !/[^\s>]/.test(text.slice(from, to));
}
