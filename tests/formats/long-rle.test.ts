// An RLE is scanned a piece at a time, by a shortcut that leaves unusual items to the full reader.
import { expect, test } from 'vitest';
import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { readPattern } from '../../src/formats/read.ts';

const HEADER = 'x = 0, y = 0\n';

/** Some 100 KB of random runs, and the cells that they stand for. */
function randomBody({ gap = 9, length = 3, perRow = 50, down = 2, between = ['\n'] }) {
  const random = seededRandom(1);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const builder = new CellsBuilder();
  let [text, x, y] = ['', 0, 0];
  const add = (count, tag) => {
    for (const character of `${count > 1 ? count : ''}${tag}`) {
      text += character + (upTo(70) === 1 ? between[upTo(between.length) - 1] : '');
    }
    return count;
  };
  while (text.length < 100_000) {
    x += add(upTo(gap), 'b');
    const live = add(upTo(length), 'o');
    builder.setRun(x, y, live);
    x += live;
    if (upTo(perRow) === 1) [x, y] = [0, y + add(upTo(down), '$')];
  }
  return { text: `${HEADER}${text}$!`, cells: builder.build() };
}

test.each([
  ['short runs', {}],
  ['runs across several blocks', { length: 100 }],
  ['a block for each run', { gap: 2000, down: 40 }],
  ['a run or two in each row', { perRow: 2 }],
  ['rows of millions of cells', { gap: 20_000, perRow: 300 }],
  ['counts of six digits', { gap: 200_000, down: 200_000 }],
  ['blanks and comments, even within counts', { between: [' ', '\n', '\n#C ok\n'] }],
  ['a few comments that are not ASCII', { between: [...'\n'.repeat(300), '\n#C né 生命\n'] }],
])('a long RLE with %s is read exactly', (_, shape) => {
  const { text, cells } = randomBody(shape);
  expect(sameCells(readPattern(text).pattern.cells, cells)).toBe(true);
});

test.each([
  ['300000', '20'],
  ['-70', '-70'],
  ['9'.repeat(400), '0'],
])('the size in the header changes no cell (%#)', (width, height) => {
  const { text, cells } = randomBody({ gap: 20_000, perRow: 300 });
  const sized = text.replace(HEADER, `x = ${width}, y = ${height}\n`);
  expect(sameCells(readPattern(sized).pattern.cells, cells)).toBe(true);
});

test.each(['0o', '0$', '00b'])('%s is refused with its line, far into an RLE', (item) => {
  const text = `${HEADER}${'2bo3b2o$\n'.repeat(5000)}o${item}o$\no!`;
  expect(() => readPattern(text)).toThrow(
    expect.objectContaining({ message: 'a run cannot have a count of 0', line: 5002 }),
  );
});
