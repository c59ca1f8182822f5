import { expect, test } from 'vitest';
import { buildBanner } from '../../src/banner/banner.ts';
import { LONGEST_TEXT, typeset } from '../../src/banner/font.ts';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { eachCell } from '../../src/core/cells/cells.ts';
import { writePattern } from '../../src/formats/write.ts';
import { writeFragment } from '../../src/storage/share-link.ts';
import { COLUMNS_READ, dotsOnLanes } from '../support/banner.ts';
import { builds } from '../support/engines.ts';
import { throughGolly } from '../support/golly.ts';
import { listOf } from '../support/picture.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const CHARACTERS = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'"()-+=_/<>*#%&@$♥`;

const bannerOf = (text) => buildBanner(text, builds.simd);
const periodOf = ({ comments }) => BigInt(/every (\d+) generations/.exec(comments[0])[1]);

const spelt = (columns) => columns.map((dots) => dots.map((dot) => (dot ? 'o' : '.')).join(''));
const columnsOf = (lines) => [...lines[0]].map((_, x) => lines.map((line) => line[x]).join(''));
const LETTERS = new Map([...CHARACTERS].map((letter) => [spelt(typeset(letter)).join(), letter]));

/** Letters stand two blank columns apart, words seven, and repeats more; `¿` is no letter. */
function read(columns) {
  return `${columns.join()},`
    .replace(/(\.{7},){16,}/g, '|\n|')
    .replace(/(\.{7},){7}/g, '| |')
    .split('|')
    .map((word) => (word.trim() ? readWord(word) : word))
    .join('');
}

function readWord(word) {
  const gap = '.......,.......,';
  const [shape, letter] = [...LETTERS]
    .filter(([shape]) => `${word}${gap}`.startsWith(`${shape},${gap}`))
    .sort(([a], [b]) => b.length - a.length)[0] ?? [word, '¿'];
  const rest = word.slice(shape.length + 1 + gap.length);
  return letter + (rest && readWord(rest));
}

/** The first three whole repeats that pass down the lanes. */
function printedBy(banner) {
  const engine = builds.simd(banner);
  const columns = [];
  while (engine.generation < 4n * periodOf(banner)) {
    columns.push(...columnsOf(dotsOnLanes(engine.snapshot())));
    engine.advance(BigInt(30 * COLUMNS_READ));
  }
  return read(columns).split('\n').slice(1, -1).slice(0, 3);
}

test('the words are out from the start', () => {
  const lines = dotsOnLanes(bannerOf('Life!').cells).map((line) => line.slice(-39, -3));
  expect(lines).toEqual([
    '.oo......oooo..oooooo..oooooo..oo...',
    '.oo.......oo...oo......oo......oo...',
    '.oo.......oo...oo......oo......oo...',
    '.oo.......oo...ooooo...ooooo...oo...',
    '.oo.......oo...oo......oo......oo...',
    '.oo.......oo...oo......oo...........',
    '.oooooo..oooo..oo......oooooo..oo...',
  ]);
});

test.each([
  '.',
  'I',
  'HI',
  'GO!',
  'HELLO, WORLD',
  CHARACTERS.slice(0, LONGEST_TEXT),
  CHARACTERS.slice(LONGEST_TEXT),
])('it prints %s again and again, and is back where it began after a lap', (text) => {
  const banner = bannerOf(text);
  expect(printedBy(banner)).toEqual([text, text, text]);

  const engine = builds.simd(banner);
  engine.advance(periodOf(banner));
  expect(listOf(engine.snapshot())).toEqual(listOf(banner.cells));
});

test('Golly runs its RLE, and the words are there a million generations on', () => {
  const banner = bannerOf('Golly');
  const later = throughGolly(writePattern(banner, 'rle'), banner, scratchFolder(), 1_000_020n);
  expect(later.generation).toBe(1_000_020n);
  expect(read(columnsOf(dotsOnLanes(later.cells))).split(/\s/)).toContain('GOLLY');
});

test('one cell less in a reflector spoils the words', () => {
  const banner = bannerOf('Oops');
  const middleLane = [...eachCell(banner.cells)].filter(({ x, y }) => (y - x) ** 2n < 400n);
  const rightmost = middleLane.reduce((a, b) => (a.x + a.y > b.x + b.y ? a : b));
  const engine = builds.simd(banner);
  engine.edit([{ ...rightmost, state: 0 }]);
  // The first two were on the lanes already.
  const [, , third] = printedBy({ ...banner, cells: engine.snapshot() });
  expect(third).toContain('¿');
});

test('the widest text fits in a link', () => {
  const banner = bannerOf('♥'.repeat(LONGEST_TEXT));
  expect(writeFragment(banner, { view: DEFAULT_VIEW, width: 390, height: 844 })).toMatch(/^#world/);
});

test('a text is read as a phone types it', () => {
  expect(typeset(' It’s  “ok” –\n❤️… ')).toEqual(typeset(`IT'S "OK" - ♥...`));
});

test('an accented letter prints as its base letter, and the world keeps its spelling', () => {
  expect(typeset('Zoë cafe\u0301 Łódź Straße Ærø')).toEqual(typeset('ZOE CAFE LODZ STRASSE AERO'));
  expect(bannerOf('Việt').name).toBe('Việt');
});

test.each([
  [' \n', 'a banner needs some words'],
  ['x'.repeat(LONGEST_TEXT + 1), 'a banner holds at most 30 characters'],
  ['caféй 👨‍👩‍👧 й~', 'a banner cannot print "й", "👨‍👩‍👧" or "~"'],
  ['ß'.repeat(LONGEST_TEXT / 2 + 1), 'a banner holds at most 30 characters'],
  ['a\x1b[2J\u200b', 'a banner cannot print U+001B, "[" or U+200B'],
])('%j is refused', (text, message) => {
  expect(() => bannerOf(text)).toThrow(message);
});
