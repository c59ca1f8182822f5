// A chat or a form may turn each line break into a space. The formats that are made of lines get
// theirs back here. An RLE needs none but those around its header.

const ROW = /^[.O*o]*$/;
const NUMBER = /^[+-]?\d+$/;
const LEAF = /^[.*$]+$/;

/** How many words a `#` line has, where that is fixed. */
const WORDS_OF_LINE: Record<string, number> = { '#Life': 2, '#R': 2, '#G': 2, '#P': 3 };

export function splitAtHashes(line: string): string[] {
  return line.split(/\s(?=#[A-Za-z])/).map((piece) => piece.trimEnd());
}

/** Any text that is not one such line comes back as it is. */
export function withLineBreaks(text: string): string {
  const line = text.trim();
  if (line.includes('\n') || !line.includes(' ')) return text;
  if (/^\[M2\]/i.test(line)) return breakHashLines(line, LEAF, 5);
  if (/^#Life|^(?:#.* )?#P /i.test(line)) return breakHashLines(line, ROW, 2);
  if (line.startsWith('!')) return breakPlaintext(line) ?? text;
  const isPicture =
    /^(?:[.O ]+|[.o ]+|[.* ]+)$/.test(line) && line.includes('.') && /[Oo*]/.test(line);
  return isPicture && /\S\S +\S\S/.test(line) ? line.replaceAll(' ', '\n') : text;
}

/** Cells follow a `#P`, or the last `#` line: as words that are lines, or as groups of numbers. */
function breakHashLines(line: string, cells: RegExp, numbersInLine: number): string {
  const breakUp = (piece: string, index: number, pieces: string[]): string[] => {
    const words = piece.split(/ +/);
    if (words[0] !== '#P' && index < pieces.length - 1) return [piece];
    const lastOfComment = words.findLastIndex((word) => !cells.test(word) && !NUMBER.test(word));
    const lines = [
      words.splice(0, Math.max(lastOfComment + 1, WORDS_OF_LINE[words[0]!] ?? 1)).join(' '),
    ];
    // Numbers before the first row, or more than make whole lines, end the comment.
    const firstRow = words.findIndex((word) => cells.test(word));
    const spare = firstRow < 0 ? words.length % numbersInLine : firstRow;
    if (spare > 0 && !/^#(?:Life|[RGP]) /.test(piece))
      lines[0] += ` ${words.splice(0, spare).join(' ')}`;
    for (let at = 0; at < words.length;) {
      lines.push(words.slice(at, (at += cells.test(words[at]!) ? 1 : numbersInLine)).join(' '));
    }
    return lines;
  };
  return splitAtHashes(line).flatMap(breakUp).join('\n');
}

function breakPlaintext(line: string): string | undefined {
  const words = line.split(' ');
  const isRow = line.includes('@') ? /^[\d.Oo]*$|^[\dhjkl]*@!?$/ : ROW;
  const rows = words.splice(words.findLastIndex((word) => !isRow.test(word)) + 1);
  if (rows.filter(Boolean).length < 2 && !/^[.O*]{2,}$/.test(rows[0] ?? '')) return undefined;
  return [...words.join(' ').split(/ (?=!)/), ...rows].join('\n');
}
