// A chat or a form may turn each line break into a space. The formats that are made of lines get
// theirs back here. An RLE needs none but those around its header.

const ROW = /^[.O*o]*$/;
const NUMBER = /^[+-]?\d+$/;
const LEAF = /^[.*$]+$/;

/** The `#` lines that may end in numbers of their own. */
const FIXED_LINE = /^#(?:(?:Life|[RG]) +\S+|P(?: +[+-]?\d+){2})/;

export function splitAtHashes(line: string): string[] {
  return line.split(/\s(?=#[A-Za-z])/).map((piece) => piece.trimEnd());
}

/** Any text that is not one such line comes back as it is. */
export function withLineBreaks(text: string): string {
  const line = text.trim();
  if (line.includes('\n') || !line.includes(' ')) return text;
  if (/^\[M2\]/i.test(line)) return breakHashLines(line, LEAF, 5);
  if (/^#Life|^(?:#.* )?#P /i.test(line)) return breakHashLines(line, ROW, 2);
  if (/^#[A-Z] /.test(line)) return breakBeforeRle(line);
  if (line.startsWith('!')) return breakPlaintext(line) ?? text;
  const isPicture =
    /^(?:[.O ]+|[.o ]+|[.* ]+)$/.test(line) && line.includes('.') && /[Oo*]/.test(line);
  return isPicture && /\S\S +\S\S/.test(line) ? line.replaceAll(' ', '\n') : text;
}

/** Cells follow a `#P`, or the last `#` line: as words that are lines, or as groups of numbers. */
function breakHashLines(line: string, cells: RegExp, numbersInLine: number): string {
  return splitAtHashes(line)
    .flatMap((piece, index, { length }) =>
      /^#P /.test(piece) || index === length - 1
        ? breakOffCells(piece, cells, numbersInLine)
        : piece,
    )
    .join('\n');
}

function breakOffCells(piece: string, cells: RegExp, numbersInLine: number): string[] {
  const words = piece.split(/ +/);
  const fixed = FIXED_LINE.exec(piece)?.[0].split(/ +/).length;
  const afterText = words.findLastIndex((word) => !cells.test(word) && !NUMBER.test(word)) + 1;
  let at = Math.max(afterText, fixed ?? 1);
  if (!fixed) {
    // Numbers before the first row, or more than make whole lines, end the comment.
    const firstRow = words.findIndex((word, index) => index >= at && cells.test(word));
    at = firstRow < 0 ? at + ((words.length - at) % numbersInLine) : firstRow;
  }
  const lines = [words.slice(0, at).join(' ')];
  while (at < words.length) {
    const length = cells.test(words[at]!) ? 1 : numbersInLine;
    lines.push(words.slice(at, at + length).join(' '));
    at += length;
  }
  return lines;
}

/** Comments, and then cells with no header. */
function breakBeforeRle(line: string): string {
  const words = line.split(' ');
  const cells = words.splice(words.findLastIndex((word) => !/^[\dbo$!]*$/.test(word)) + 1);
  const first = cells.findIndex((word) => /\$|\d[bo]|bo\d|ob./.test(word));
  if (first < 0 || !line.includes('$')) return line;
  const comments = splitAtHashes([...words, ...cells.splice(0, first)].join(' '));
  return [...comments, cells.join(' ')].join('\n');
}

function breakPlaintext(line: string): string | undefined {
  const words = line.split(' ');
  const isRow = line.includes('@') ? /^[\d.Oo]*$|^[\dhjkl]*@!?$/ : ROW;
  const rows = words.splice(words.findLastIndex((word) => !isRow.test(word)) + 1);
  if (rows.filter(Boolean).length < 2 && !/^[.O*]{2,}$/.test(rows[0] ?? '')) return undefined;
  return [...words.join(' ').split(/ (?=!)/), ...rows].join('\n');
}
