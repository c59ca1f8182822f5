import { FormatError } from '../core/errors.ts';
import { APGCODE } from './apgcode.ts';
import { MOVE } from './dblife.ts';
import { formatOfFileName, type FormatName } from './format.ts';
import { isBareGrid, isGridWithMargins, NOT_IN_A_GRID } from './grid.ts';
import { lineNumberAt, linesOf, quote, type TextLine } from './lines.ts';
import { isMcell } from './mcell.ts';
import { parsePoint } from './numbers.ts';

const ROW = /^[.O*o]+$/;
const NOT_IN_RLE = /[^\d\sbo$!]/;
const NOT_A_POINT = /^(?![+-]?\d+(?:\s*,\s*|\s+)[+-]?\d+$)/;

const OTHER_FILES: [RegExp, string][] = [
  [/^PK\p{Cc}/u, 'it is a zip archive within another file, or pasted as text: unpack it first'],
  [/^<(?:!doctype|html)/i, 'it is a web page, not a pattern file'],
  [/\0/, 'it is not a text file'],
];

/**
 * The format of text that is one pattern and has no RLE header, told by content. The name only
 * settles whether bare rows are `.cells` or a grid.
 */
export function detectFormat(text: string, fileName = ''): FormatName | undefined {
  if (isMcell(text)) return 'mcell';
  const trimmed = text.trim();
  const namedCells = formatOfFileName(fileName) === 'cells';
  if (namedCells && trimmed && !/[^\s.O*]/.test(text)) return 'cells';
  if (isBareGrid(text)) return 'grid';
  if (/^\[M2\]/i.test(trimmed)) return 'macrocell';

  const life = lifeVersionOf(text);
  if (life) return life;
  if (!NOT_IN_A_GRID.test(text) || isGridWithMargins(text)) return 'grid';
  if (APGCODE.test(trimmed)) return 'apgcode';
  const plaintext = plaintextKindOf(text);
  if (plaintext) return plaintext;
  const isRle = !firstLine(text, /^[^#]/, NOT_IN_RLE) && firstLine(text, /^[^#]/, /[$!]/);
  return isRle ? 'rle' : undefined;
}

/** The `#Life` line is often missing, or names the other version, so the cells decide. */
function lifeVersionOf(text: string): 'life105' | 'life106' | undefined {
  const first = firstLine(text, /^[^#]/, /./)?.text ?? '';
  const [isList, isRows] = [parsePoint(first) !== undefined, ROW.test(first)];
  const version = /^\s*#Life\s*1\.0([56])/i.exec(text)?.[1];
  if (version) return isList || (version === '6' && !isRows) ? 'life106' : 'life105';

  const isAll = (exception: RegExp): boolean => !firstLine(text, /^[^#]/, exception);
  if (isList && text.trim().includes('\n') && isAll(NOT_A_POINT)) return 'life106';
  const isHeaded = /^\s*#[A-Z]/.test(text) && NOT_IN_A_GRID.test(text);
  return isHeaded && /[.*]/.test(first) && isAll(/[^.O*o]/) ? 'life105' : undefined;
}

function plaintextKindOf(text: string): 'cells' | 'dblife' | undefined {
  const first = firstLine(text, /^[^!]/, /./)?.text ?? '';
  if (MOVE.test(first) && first.length > 1) return 'dblife';
  if (text.trimStart().startsWith('!')) {
    return firstLine(text, /^[^!]/, /^[.Oo]*\d+[.Oo]/) ? 'dblife' : 'cells';
  }
  return text.includes('!') && !firstLine(text, /^[^!]/, /[^.O*]/) ? 'cells' : undefined;
}

/** The first line of a kind that holds something. */
function firstLine(text: string, kind: RegExp, something: RegExp): TextLine | undefined {
  for (const line of linesOf(text)) {
    const content = line.text.trim();
    if (kind.test(content) && something.test(content)) return { ...line, text: content };
  }
  return undefined;
}

/** Why a file of a kind that Petri knows, and does not read, is refused. */
export function whyOtherFile(text: string): FormatError | undefined {
  const other = OTHER_FILES.find(([sign]) => sign.test(text.trimStart()));
  return other && new FormatError(other[1]);
}

export function whyNoPattern(text: string): FormatError {
  if (!text.trim()) return new FormatError('it is empty');
  const notRle = firstLine(text, /^[^#]/, NOT_IN_RLE);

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
