import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsOf, populationOf } from '../../src/core/cells/cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';
import { ALL_RULES, anyPattern, TWO_STATE_RULES } from './arbitraries.ts';

const description = ({ name, author, comments }) => ({ name, author, comments });
const placed = (pattern) => ({ cells: listOf(pattern.cells), rule: formatRulestring(pattern) });
const everything = (pattern) => [placed(pattern), description(pattern), pattern.generation];

describe.each([
  ['rle', ALL_RULES, everything],
  ['macrocell', ALL_RULES, everything],
  ['life106', TWO_STATE_RULES, placed],
  ['cells', TWO_STATE_RULES, (pattern) => [drawingOf(pattern.cells), description(pattern)]],
])('%s', (format, rules, kept) => {
  test.each([40n, 2n ** 100n])('keeps what it has room for, up to %s cells out', (reach) => {
    const property = fc.property(anyPattern(rules, reach), (pattern) => {
      const back = readPattern(writePattern(pattern, format));
      expect(back).toMatchObject({ format, warnings: [] });
      expect(kept(back.pattern)).toEqual(kept(pattern));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('keeps line breaks in a description from becoming cells', () => {
    const pattern = createPattern({
      cells: picture`oo`,
      name: 'a\nOOO',
      comments: ['b\r5 5\n3o!'],
    });
    expect(drawingOf(readPattern(writePattern(pattern, format)).pattern.cells)).toBe('oo');
  });
});

describe('a format that is only read takes any picture', () => {
  const anyRows = fc.array(fc.stringMatching(/^[.o]{12}$/), { minLength: 1, maxLength: 12 });
  const apgcodeOf = (rows) => {
    const column = (top, x) => [0, 1, 2, 3, 4].map((y) => Number(rows[top + y]?.[x] === 'o') << y);
    const strip = (top) =>
      [...rows[0]]
        .map((_, x) =>
          column(top, x)
            .reduce((a, b) => a + b)
            .toString(32),
        )
        .join('');
    const shorten = (zeros) => ['w', 'x'][zeros.length - 2] ?? `y${zeros.length - 4}`;
    return `xp2_${[0, 5, 10].map(strip).join('z').replace(/00+/g, shorten)}`;
  };

  test.each([
    ['apgcode', apgcodeOf],
    ['life105', (rows) => `#Life 1.05\n#P 0 0\n${rows.join('\n').replaceAll('o', '*')}`],
    ['grid', (rows) => rows.join('\n').replaceAll('o', '#')],
  ])('%s', (format, spell) => {
    const property = fc.property(anyRows, (rows) => {
      const reading = readPattern(spell(rows));
      expect(reading.format).toBe(format);
      expect(listOf(reading.pattern.cells)).toEqual(listOf(picture(rows.join('\n'))));
    });
    fc.assert(property);
  });
});

describe('a tree of 2^194 cells', () => {
  const branches = Array.from({ length: 97 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`);
  const { pattern } = readPattern(['[M2]', '$..*$', ...branches].join('\n'));

  test('is written as the nodes it was read from', () => {
    expect(writePattern(pattern, 'macrocell').trim().split('\n').slice(3)).toEqual(branches);
  });

  test('stays a tree when it is moved off its alignment', () => {
    const moved = { ...pattern, cells: { ...pattern.cells, x: 12_345n, y: -777n } };
    const text = writePattern(moved, 'macrocell');
    const { cells } = readPattern(text).pattern;
    expect(text.split('\n').length).toBeLessThan(2000);
    expect(populationOf(cells)).toBe(2n ** 194n);
    expect(boundsOf(cells)).toEqual(boundsOf(moved.cells));
  });

  test.each(['rle', 'cells', 'life106'])('is refused as %s', (format) => {
    expect(() => writePattern(pattern, format)).toThrow(/too large.*Macrocell can hold it/);
  });
});

test('RLE is wrapped at 70 columns, between items', () => {
  const text = writePattern(createPattern({ cells: picture('ooo.'.repeat(40)) }), 'rle');
  expect(text.split('\n')).toEqual([
    'x = 159, y = 1, rule = B3/S23',
    '3ob'.repeat(23),
    `${'3ob'.repeat(16)}3o!`,
    '',
  ]);
});

test.each(['cells', 'life106'])('%s refuses a rule with more states', (format) => {
  const { pattern } = readPattern('x = 2, y = 1, rule = /2/3\nAB!');
  expect(() => writePattern(pattern, format)).toThrow('has two states, and /2/3 has 3');
});
