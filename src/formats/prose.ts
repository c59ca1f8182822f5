// Patterns that have no RLE header to mark them, among the sentences of a post. Each run of lines
// that are not prose is tried as a file of its own, so a damaged one is never read in part.

import { APGCODE } from './apgcode.ts';
import { MOVE } from './dblife.ts';
import { detectFormat } from './detect.ts';
import type { Excerpt, FormatName } from './format.ts';
import { isBareGrid, isGridWithMargins } from './grid.ts';
import { linesOf, withoutMarkup } from './lines.ts';

const CODE_MARK = /\[\/?code[^\]\n]{0,40}\]|```\w*(?=\s*$)|`+/gi;
const CELL_WORD = /^[\dbo$]+$/;

/** What no word has, and nearly every RLE. */
const SIGN_OF_RLE = /[bo]\d*\$|\$\d*[bo]|\d[bo]/;

interface Run {
  readonly lines: string[];
  readonly linesBefore: number;
}

/** @param afterRle whether the text follows an RLE, whose rule it may share. */
export function patternsAmongProse(text: string, linesBefore: number, afterRle = false): Excerpt[] {
  const excerpts: Excerpt[] = [];
  for (const run of runsIn(text)) {
    const content = run.lines.join('\n').trimEnd();
    const format = detectFormat(content);
    if (!format || !isEvidentlyPattern(content, format)) continue;
    const isIntroduced =
      afterRle ||
      run.linesBefore > 0 ||
      !withoutMarkup(text).startsWith(withoutMarkup(content).slice(0, 3));
    const isRuleInDoubt = format === 'rle' && isIntroduced && !/^#r\s/m.test(content);
    excerpts.push({
      text: content,
      format: format === 'grid' && !/[^\s.O*]/.test(content) ? 'cells' : format,
      linesBefore: linesBefore + run.linesBefore,
      ...(isRuleInDoubt && {
        warning: 'the cells have no header, so the rule is taken to be Life',
      }),
    });
  }
  return excerpts;
}

/** Whether the last paragraph of a file is a remark that was added to it. */
export function endsInProse(text: string): boolean {
  const tail = text.slice(-2000).trimEnd();
  return tail.includes('\n\n') && isProse(tail.slice(tail.lastIndexOf('\n') + 1).trim());
}

function* runsIn(text: string): Generator<Run> {
  let run: Run = { lines: [], linesBefore: 0 };
  for (const { text: line, number } of linesOf(text)) {
    const pieces = line.replace(/^(?: *>)+ ?/, '').split(CODE_MARK);
    for (const piece of pieces.flatMap((each, index) => [
      ...(index ? [undefined] : []),
      ...piecesOf(each),
    ])) {
      const content = piece?.trim();
      const endsRun = content === undefined || isProse(content) || APGCODE.test(content);
      if (endsRun && run.lines.length > 0) {
        yield run;
        run = { lines: [], linesBefore: 0 };
      }
      if (content === undefined || isProse(content) || (!content && run.lines.length === 0))
        continue;
      if (run.lines.length === 0) run = { lines: [], linesBefore: number - 1 };
      run.lines.push(piece!);
      if (
        endsRun ||
        (/^[\dbo$\s]*!$/.test(content) && run.lines.some((each) => /^[^#!]*[\db$]/.test(each)))
      ) {
        yield run;
        run = { lines: [], linesBefore: 0 };
      }
    }
  }
  if (run.lines.length > 0) yield run;
}

/** Parts a line where an RLE without a header starts or ends in it. */
function piecesOf(line: string): string[] {
  if (/^\s*[#!]/.test(line) && !/^\s*!\s*$/.test(line)) return [line];
  const words = line
    .replace(/(?<=[\dbo$] ?)!/g, '! ')
    .trim()
    .split(/\s+/);
  const kinds = words.map((word) => CELL_WORD.test(word.replace(/!$/, '')) || word === '!');
  if (kinds.every(Boolean) && !words.slice(0, -1).some((word) => word.endsWith('!'))) return [line];

  const pieces: string[] = [];
  for (let from = 0, to = 1; from < words.length; from = to++) {
    while (kinds[to] === kinds[from] && !(kinds[from] && words[to - 1]!.endsWith('!'))) to++;
    const piece = words.slice(from, to).join(' ');
    // In a sentence, "2 bob" is no start of cells.
    if (kinds[from] && from > 0)
      pieces.push(piece.includes('$') ? piece.replace(/^(?:(?:\d+|bob) )+/, '') : '-');
    else pieces.push(kinds[from] && !/[$!]/.test(piece) ? '-' : piece);
  }
  return pieces.some((piece) => /^[\dbo$ ]*[$!][\dbo$ !]*$/.test(piece)) ? pieces : [line];
}

function isProse(line: string): boolean {
  if (!line || /^(?:[#!]|\[M2\])/i.test(line) || MOVE.test(line) || APGCODE.test(line))
    return false;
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
