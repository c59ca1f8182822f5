// A banner's letters. Its dots stand closer along a row than down a column, so an upright stroke
// is two dots wide, and weighs about as much as a level one.

import { LimitError, PetriError } from '../core/errors.ts';
import { printable } from '../core/printable.ts';

export const ROWS = 7;

/** In characters. The machine for the widest text of this length still fits in a link. */
export const LONGEST_TEXT = 30;

/** A column of dots, from the top. */
export type Column = readonly boolean[];

/** Each sheet has a line of characters, and their shapes beneath them. */
const SHEETS = [
  `A        B        C        D        E       F       G        H        I     J
   .ooooo.  oooooo.  .ooooo.  ooooo..  oooooo  oooooo  .ooooo.  oo...oo  oooo  ....oo
   oo...oo  oo...oo  oo...oo  oo..oo.  oo....  oo....  oo...oo  oo...oo  .oo.  ....oo
   oo...oo  oo...oo  oo.....  oo...oo  oo....  oo....  oo.....  oo...oo  .oo.  ....oo
   ooooooo  oooooo.  oo.....  oo...oo  ooooo.  ooooo.  oo..ooo  ooooooo  .oo.  ....oo
   oo...oo  oo...oo  oo.....  oo...oo  oo....  oo....  oo...oo  oo...oo  .oo.  ....oo
   oo...oo  oo...oo  oo...oo  oo..oo.  oo....  oo....  oo...oo  oo...oo  .oo.  oo..oo
   oo...oo  oooooo.  .ooooo.  ooooo..  oooooo  oo....  .oooooo  oo...oo  oooo  .oooo.`,

  `K        L       M          N         O        P        Q        R        S
   oo...oo  oo....  oo.....oo  oo....oo  .ooooo.  oooooo.  .ooooo.  oooooo.  .ooooo.
   oo..oo.  oo....  ooo...ooo  ooo...oo  oo...oo  oo...oo  oo...oo  oo...oo  oo...oo
   oo.oo..  oo....  oooo.oooo  oooo..oo  oo...oo  oo...oo  oo...oo  oo...oo  oo.....
   oooo...  oo....  oo.ooo.oo  oo.oo.oo  oo...oo  oooooo.  oo...oo  oooooo.  .ooooo.
   oo.oo..  oo....  oo..o..oo  oo..oooo  oo...oo  oo.....  oo.oooo  oo.oo..  .....oo
   oo..oo.  oo....  oo.....oo  oo...ooo  oo...oo  oo.....  oo..oo.  oo..oo.  oo...oo
   oo...oo  oooooo  oo.....oo  oo....oo  .ooooo.  oo.....  .ooo.oo  oo...oo  .ooooo.`,

  `T         U        V         W          X         Y         Z        ♥
   oooooooo  oo...oo  oo....oo  oo.....oo  oo....oo  oo....oo  ooooooo  .oo...oo.
   ...oo...  oo...oo  oo....oo  oo.....oo  .oo..oo.  .oo..oo.  ....oo.  oooo.oooo
   ...oo...  oo...oo  oo....oo  oo..o..oo  ..oooo..  ..oooo..  ...oo..  ooooooooo
   ...oo...  oo...oo  .oo..oo.  oo.ooo.oo  ...oo...  ...oo...  ..oo...  ooooooooo
   ...oo...  oo...oo  .oo..oo.  oooo.oooo  ..oooo..  ...oo...  .oo....  .ooooooo.
   ...oo...  oo...oo  ..oooo..  ooo...ooo  .oo..oo.  ...oo...  oo.....  ..ooooo..
   ...oo...  .ooooo.  ...oo...  oo.....oo  oo....oo  ...oo...  ooooooo  ....o....`,

  `0       1       2        3        4        5        6        7        8        9
   .oooo.  ..oo..  .ooooo.  .ooooo.  ...ooo.  ooooooo  ..oooo.  ooooooo  .ooooo.  .ooooo.
   oo..oo  oooo..  oo...oo  oo...oo  ..oooo.  oo.....  .oo....  .....oo  oo...oo  oo...oo
   oo..oo  ..oo..  .....oo  .....oo  .oo.oo.  oooooo.  oo.....  ....oo.  oo...oo  oo...oo
   oo..oo  ..oo..  ...ooo.  ..oooo.  oo..oo.  .....oo  oooooo.  ...oo..  .ooooo.  .oooooo
   oo..oo  ..oo..  .ooo...  .....oo  ooooooo  .....oo  oo...oo  ..oo...  oo...oo  .....oo
   oo..oo  ..oo..  oo.....  oo...oo  ....oo.  oo...oo  oo...oo  ..oo...  oo...oo  ....oo.
   .oooo.  oooooo  ooooooo  .ooooo.  ....oo.  .ooooo.  .ooooo.  ..oo...  .ooooo.  .oooo..`,

  `.   ,    :   ;    !   ?        '   "      (     )     -      +         =       _
   ..  ...  ..  ...  oo  .ooooo.  oo  oo.oo  ..oo  oo..  .....  ........  ......  ......
   ..  ...  oo  .oo  oo  oo...oo  oo  oo.oo  .oo.  .oo.  .....  ...oo...  ......  ......
   ..  ...  oo  .oo  oo  .....oo  ..  .....  oo..  ..oo  .....  ...oo...  oooooo  ......
   ..  ...  ..  ...  oo  ...ooo.  ..  .....  oo..  ..oo  ooooo  oooooooo  ......  ......
   ..  .oo  oo  .oo  oo  ..oo...  ..  .....  oo..  ..oo  .....  ...oo...  oooooo  ......
   oo  .oo  oo  .oo  ..  .......  ..  .....  .oo.  .oo.  .....  ...oo...  ......  ......
   oo  oo.  ..  oo.  oo  ..oo...  ..  .....  ..oo  oo..  .....  ........  ......  oooooo`,

  `/         <      >      *         #         %         &          @          $
   ......oo  ...oo  oo...  ........  .oo..oo.  ooo...oo  ..oooo...  .ooooooo.  ...oo...
   .....oo.  ..oo.  .oo..  .oo..oo.  .oo..oo.  ooo..oo.  .oo..oo..  oo.....oo  .ooooooo
   ....oo..  .oo..  ..oo.  ..oooo..  oooooooo  ....oo..  ..oooo...  oo..ooooo  oo.oo...
   ...oo...  oo...  ...oo  oooooooo  .oo..oo.  ...oo...  .oooo..oo  oo.oo..oo  .oooooo.
   ..oo....  .oo..  ..oo.  ..oooo..  oooooooo  ..oo....  oo..oooo.  oo..oooo.  ...oo.oo
   .oo.....  ..oo.  .oo..  .oo..oo.  .oo..oo.  .oo..ooo  oo...ooo.  oo.......  ooooooo.
   oo......  ...oo  oo...  ........  .oo..oo.  oo...ooo  .ooooo.oo  .oooooo..  ...oo...`,
];

/** What phones' keyboards put in place of plain characters. */
const PLAIN: readonly (readonly [RegExp, string])[] = [
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[–—]/g, '-'],
  [/…/g, '...'],
  [/[♥❤]\ufe0f?/g, '♥'],
];

/** Capitals that Unicode does not take apart into a letter and an accent. */
const BASE_LETTERS: Record<string, string> = {
  Æ: 'AE',
  Œ: 'OE',
  ẞ: 'SS',
  Þ: 'TH',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ð: 'D',
  Ħ: 'H',
};

const GLYPHS = new Map([[' ', blankColumns(3)], ...SHEETS.flatMap(readSheet)]);

const LETTER_GAP = blankColumns(2);

function readSheet(sheet: string): [string, Column[]][] {
  const [characters, ...rows] = sheet.split('\n').map((line) => line.trim().split(/ +/));
  return characters!.map((character, at) => {
    const shape = rows.map((row) => row[at]!);
    return [character, Array.from(shape[0]!, (_, x) => shape.map((row) => row[x] === 'o'))];
  });
}

export function blankColumns(count: number): Column[] {
  return Array.from({ length: count }, () => Array<boolean>(ROWS).fill(false));
}

/** The text on one line, with single spaces. */
export function tidied(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/**
 * The dots of a text, in capitals and without accents.
 *
 * @throws a `PetriError` if it is blank or too long, or that names the characters it cannot print.
 */
export function typeset(text: string): Column[] {
  const plain = PLAIN.reduce((so, [fancy, simple]) => so.replace(fancy, simple), tidied(text));
  // Cut short, so that a vast text is refused quickly.
  const characters = Array.from(
    new Intl.Segmenter().segment(plain.slice(0, 16 * LONGEST_TEXT)),
    ({ segment }) => segment,
  );
  const letters = characters.flatMap(lettersOf);
  if (letters.length === 0) throw new PetriError('a banner needs some words');
  if (letters.length > LONGEST_TEXT) {
    throw new LimitError(`a banner holds at most ${LONGEST_TEXT} characters`);
  }
  const unknown = new Set(letters.filter((letter) => !GLYPHS.has(letter)));
  if (unknown.size > 0) {
    const names = new Intl.ListFormat('en-GB', { type: 'disjunction' });
    throw new PetriError(`a banner cannot print ${names.format([...unknown].map(nameOf))}`);
  }
  return letters
    .flatMap((letter) => [...LETTER_GAP, ...GLYPHS.get(letter)!])
    .slice(LETTER_GAP.length);
}

/** What is printed for a character: E for é, SS for ß. One that cannot be printed stays as it is. */
function lettersOf(character: string): string[] {
  const bare = character
    .toUpperCase()
    .normalize('NFD')
    .replace(/(?<=\p{L})\p{M}+/gu, '');
  const letters = [...(BASE_LETTERS[bare] ?? bare)];
  return letters.every((letter) => GLYPHS.has(letter)) ? letters : [character];
}

/** One that cannot be seen goes by its number. */
function nameOf(character: string): string {
  if (!/^\p{C}/u.test(character)) return `"${printable(character)}"`;
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}
