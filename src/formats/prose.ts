// Patterns that have no RLE header to mark them, among the sentences of a post. Each run of lines
// that are not prose is tried as a file of its own, so a damaged one is never read in part.

import { APGCODE } from './apgcode.ts';
import { MOVE } from './dblife.ts';
import { detectFormat } from './detect.ts';
import type { Excerpt, FormatName } from './format.ts';
import { isBareGrid, isGridWithMargins } from './grid.ts';
import { linesOf, type TextLine } from './lines.ts';

const CODE_MARK = /\[\/?code[^\]\n]{0,40}\]|```\w*(?=\s*$)|`+/gi;

/** Whole words that could be cells, one after another, up to a `!`. */
const CELL_WORDS = /(?<!\S)([\dbo$][\dbo$ \t]*(?:!|(?<=\S)(?!\S)))/;

/** Stands for what parts two patterns, and is no line of either. */
const BOUNDARY = '\0';

/** What no word has, and nearly every RLE. */
const SIGN_OF_RLE = /[bo]\d*\$|\$\d*[bo]|\d[bo]/;

interface LineGroup {
  readonly lines: string[];
  readonly linesBefore: number;
  /** Whether nothing comes before it. */
  readonly isFirst: boolean;
}

const RULE_ASSUMED = 'the cells have no header, so the rule is taken to be Life';

/** @param afterRle whether the text follows an RLE, whose rule it may share. */
export function patternsAmongProse(text: string, linesBefore: number, afterRle = false): Excerpt[] {
  const excerpts: Excerpt[] = [];
  for (const run of lineGroupsIn(text)) {
    const content = run.lines.join('\n').trimEnd();
    const format = detectFormat(content);
    if (!format || !isEvidentlyPattern(content, format)) continue;
    // What comes before the cells may name their rule in words.
    const isRuleInDoubt =
      format === 'rle' && !(run.isFirst && !afterRle) && !/^#r\s/m.test(content);
    excerpts.push({
      text: content,
      format: format === 'grid' && !/[^\s.O*]/.test(content) ? 'cells' : format,
      linesBefore: linesBefore + run.linesBefore,
      warning: isRuleInDoubt ? RULE_ASSUMED : undefined,
    });
  }
  return excerpts;
}

/** Whether the last paragraph of a file is a remark that was added to it. */
export function endsInProse(text: string): boolean {
  const tail = text.slice(-2000).trimEnd();
  const last = tail.slice(tail.lastIndexOf('\n') + 1).trim();
  // Straight after the cells, a line that starts like them is a damaged one.
  return isProse(last) && (tail.includes('\n\n') || /^[^\P{L}oO]/u.test(last));
}

function* lineGroupsIn(text: string): Generator<LineGroup> {
  let run: LineGroup | undefined;
  let isFirst = true;
  for (const { text: piece, number } of piecesIn(text)) {
    const content = piece.trim();
    const isBetweenRuns = piece === BOUNDARY || isProse(content);
    if (run && (isBetweenRuns || APGCODE.test(content))) {
      yield run;
      run = undefined;
    }
    if (!isBetweenRuns && (run || content)) {
      run ??= { lines: [], linesBefore: number - 1, isFirst };
      run.lines.push(piece);
    }
    if (run && (APGCODE.test(content) || closesRle(run, content))) {
      yield run;
      run = undefined;
    }
    if (content && piece !== BOUNDARY) isFirst = false;
  }
  if (run) yield run;
}

function closesRle({ lines }: LineGroup, last: string): boolean {
  return /^[\dbo$\s]*!$/.test(last) && lines.slice(-2).some((line) => /^[^#!]*[\db$]/.test(line));
}

/** The lines, unquoted, and cut wherever a code block or an RLE starts or ends. */
function* piecesIn(text: string): Generator<Pick<TextLine, 'text' | 'number'>> {
  for (const { text: line, number } of linesOf(text)) {
    const parts = line.replace(/^(?: *>)+ ?/, '').split(CODE_MARK);
    for (const [index, part] of parts.entries()) {
      if (index > 0) yield { text: BOUNDARY, number };
      for (const piece of cutAroundRle(part)) yield { text: piece, number };
    }
  }
}

function cutAroundRle(line: string): string[] {
  if (/^\s*[#!]/.test(line) || !/[$!]/.test(line)) return [line];
  // Cells and the rest alternate, starting with the rest.
  const parts = line.split(CELL_WORDS);
  const pieces = parts.map((part, index) => {
    if (index % 2 === 0) return part;
    if (index === 1 && !parts[0]!.trim()) return /[$!]/.test(part) ? part : BOUNDARY;
    // In a sentence, "2 bob" is no start of cells.
    return part.includes('$') ? part.replace(/^(?:(?:\d+|bob) )+/, '') : BOUNDARY;
  });
  const hasRle = pieces.some((piece, index) => index % 2 === 1 && piece !== BOUNDARY);
  return hasRle ? pieces.filter((piece) => piece.trim()) : [line];
}

function isProse(line: string): boolean {
  if (!line || /^(?:[#!]|\[M2\])/i.test(line) || MOVE.test(line) || APGCODE.test(line)) {
    return false;
  }
  // The remains of a header hold the cells after them back, as their rule would be lost.
  if (/^x\s*=|\brule\s*=/i.test(line)) return false;
  if (!/[\p{L}\d.*$]/u.test(line)) return true;
  const hasWord = /\p{L}{2}/u.test(line) && /[^\P{L}oOxXb]/u.test(line);
  return hasWord && !/[bo]\d*\$|\$\d*[bo]|\d[bo]\d+[bo]/.test(line);
}

/** Sentences leave scraps, such as "..." and "1 2", that would be patterns in a file of their own. */
function isEvidentlyPattern(text: string, format: FormatName): boolean {
  const cells = text.replace(/^\s*(?:[#!].*)?\n|^\s*[#!].*$/gm, '');
  switch (format) {
    case 'rle':
      return cells.includes('o') && SIGN_OF_RLE.test(cells);
    case 'grid':
      if (!isBareGrid(text) && !isGridWithMargins(text)) return false;
      return (
        cells.includes('\n') && cells.includes('.') && /[Oo*]/.test(cells) && !/\S +\S/.test(cells)
      );
    case 'cells':
    case 'dblife':
    case 'life105':
      return /[Oo*]/.test(cells);
    case 'life106':
      return /^\s*#Life/i.test(text);
    default:
      return true;
  }
}
