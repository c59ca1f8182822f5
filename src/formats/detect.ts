import { FormatError } from '../core/errors.ts';
import { APGCODE } from './apgcode.ts';
import { formatOfFileName, type FormatName } from './format.ts';
import { NOT_IN_A_GRID } from './grid.ts';
import { lineNumberAt, linesOf, quote, type Line } from './lines.ts';
import { findHeader } from './rle-header.ts';

const SIGNATURES: [RegExp, FormatName][] = [
  [/^\[M2\]/i, 'macrocell'],
  [/^#Life\s*1\.05/i, 'life105'],
  [/^#Life\s*1\.06/i, 'life106'],
];

const OTHER_FILES: [RegExp, string][] = [
  [/^#MCell/i, 'it is an MCell file, which Petri does not read'],
  [/^PK\p{Cc}/u, 'it is a zip archive: unpack it first'],
  [/^<(?:!doctype|html)/i, 'it is a web page, not a pattern file'],
  [/\0/, 'it is not a text file'],
];

/** Tells the format by content. The name only settles whether bare rows are `.cells` or a grid. */
export function detectFormat(text: string, fileName = ''): FormatName {
  const trimmed = text.trim();
  const namedCells = formatOfFileName(fileName) === 'cells';
  if (namedCells && trimmed && !/[^\s.O*]/.test(text)) return 'cells';
  if (!NOT_IN_A_GRID.test(text)) return 'grid';

  const signed = SIGNATURES.find(([signature]) => signature.test(trimmed));
  if (signed) return signed[1];
  if (findHeader(text)) return 'rle';
  if (APGCODE.test(trimmed)) return 'apgcode';

  const notPlaintext = firstLine(text, /^[^!]/, /[^.O*]/);
  if (trimmed.startsWith('!') || (!notPlaintext && trimmed.includes('!'))) return 'cells';
  const notRle = firstLine(text, /^[^#]/, /[^\d\sbo$!]/);
  if (!notRle && firstLine(text, /^[^#]/, /[$!]/)) return 'rle';
  throw whyNoPattern(text, notRle);
}

/** The first line of a kind that holds something. */
function firstLine(text: string, kind: RegExp, something: RegExp): Line | undefined {
  for (const line of linesOf(text)) {
    const content = line.text.trim();
    if (kind.test(content) && something.test(content)) return { ...line, text: content };
  }
  return undefined;
}

function whyNoPattern(text: string, notRle: Line | undefined): FormatError {
  if (!text.trim()) return new FormatError('it is empty');
  const other = OTHER_FILES.find(([sign]) => sign.test(text.trimStart()));
  if (other) return new FormatError(other[1]);

  // Blame the line where the likelier reading, as a grid or as RLE, breaks down.
  const stray = text.search(NOT_IN_A_GRID);
  const strayLine = lineNumberAt(text, stray);
  const looksLikeGrid = !text.trimStart().startsWith('#') && stray > 1;
  if (looksLikeGrid && strayLine >= (notRle?.number ?? Infinity)) {
    const character = quote(String.fromCodePoint(text.codePointAt(stray)!));
    return new FormatError(`no pattern found: ${character} is not a cell of a grid`, strayLine);
  }
  const line = notRle ?? firstLine(text, /^[^#]/, /./);
  if (!line) return new FormatError('no pattern found: there are only comments');
  return new FormatError(
    `no pattern found: ${quote(line.text)} is not RLE, plaintext, an apgcode or a row of a grid`,
    line.number,
  );
}
