import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, eachCell } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { PetriError } from '../../src/core/errors.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { mutationsOf } from '../support/misspellings.ts';
import { listOf } from '../support/picture.ts';

const file = (...lines) => `${['#MCell 4.20', ...lines].join('\n')}\n`;
const read = (...lines) => readPattern(file(...lines)).pattern;
const statesOf = ({ cells }) =>
  [...eachCell(cells)].sort((a, b) => Number(a.y - b.y || a.x - b.x)).map(({ state }) => state);

const SAMPLE = file(
  ...['#GAME Generations', '#RULE 345/2/60', '#BOARD 20x11', '#SPEED 20', '#WRAP 1'],
  ...['#D Two rows', '#D x = 3, y = 3', '#L .A2B$', '#L aAbC'],
);

test('reads the rule, the board, the comments and the cells', () => {
  const { pattern, format, warnings } = readPattern(SAMPLE);
  expect([format, warnings]).toEqual(['mcell', []]);
  expect(formatRulestring(pattern)).toBe('345/2/60:T20,11');
  expect(pattern.comments).toEqual(['Two rows', 'x = 3, y = 3']);
  expect(statesOf(pattern)).toEqual([1, 2, 2, 25, 51]);
  expect(boundsOf(pattern.cells)).toEqual({ x: -2n, y: 0n, width: 4n, height: 2n });
});

test.each([
  [[], 'B3/S23'],
  [['#GAME Life', '#RULE 23/36', '#BOARD 9x7', '#WRAP 0'], 'B36/S23:P9,7'],
  [['#GAME Rules table', '#GOLLY WireWorld', '#RULE 1,0,0', '#RULE 0,3'], 'WireWorld'],
  [['#GAME Life', '#RULE 23/36', '#GOLLY WireWorld'], 'B36/S23'],
  [
    ['#GAME Larger than Life', '#RULE R5,C0,M1,S34..58,B34..45,NM', '#BOARD 60x4', '#WRAP 1'],
    'R5,C0,M1,S34..58,B34..45,NM:T60,10',
  ],
])('%j is %s', (lines, rulestring) => {
  expect(formatRulestring(read(...lines, '#L A'))).toBe(rulestring);
});

test('a state that the rule lacks becomes 1', () => {
  expect(statesOf(read('#RULE /2/3', '#L ABCjX'))).toEqual([1, 2, 1, 1]);
});

test.each([
  [['#GAME Cyclic CA', '#RULE R1/T3/C3/NM'], `MCell's "Cyclic CA" family`, 2],
  [['#GAME Weighted Life'], `MCell's "Weighted Life" family`, 2],
  [['#GAME Life', '#RULE 23/9'], 'at most 8 neighbours', 3],
  [['#BOARD large'], `"large" is not a board's size`, 2],
  [['#L 3A$', '#L 2Z'], '"2Z" is not a run of cells', 3],
  [['#L 99999999999A'], 'more than the limit', 2],
])('%j is refused: %s', (lines, cause, line) => {
  expect(() => read(...lines, '#L A')).toThrow(
    expect.objectContaining({ message: expect.stringContaining(cause), line }),
  );
});

test.each([
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['tags in lower case', (text) => text.replace(/^#\w+|Generations/gm, (tag) => tag.toLowerCase())],
  ['stray spaces', (text) => `\n${text.replace(/^(#\w+) (.*)/gm, ' \t$1 $2  \n')}`],
  ['line breaks that became spaces', (text) => text.replaceAll('\n', ' ')],
  ['a count that is split over lines', (text) => text.replace('2B', '2\n#L B')],
  ['a forum post around it', (text) => `Try this:\n[code]${text}[/code]\nNice, isn't it?`],
])('%s: the pattern is the same', (_, changed) => {
  expect(readPattern(Buffer.from(changed(SAMPLE)))).toEqual(readPattern(SAMPLE));
});

test('any cells are read as they were written', () => {
  const letters = (state) =>
    state
      ? ' abcdefghij'[Math.floor((state - 1) / 24)].trim() +
        String.fromCharCode(65 + ((state - 1) % 24))
      : '.';
  const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.nat(255)), { maxLength: 5 });
  const property = fc.property(fc.array(runs, { minLength: 1, maxLength: 5 }), (rows) => {
    const data = rows.map(
      (row) => `#L ${row.map(([count, state]) => count + letters(state)).join('')}$`,
    );
    const expected = rows.flatMap((row, y) =>
      row
        .flatMap(([count, state]) => Array(count).fill(state))
        .flatMap((state, x) => (state ? [{ x: BigInt(x), y: BigInt(y), state }] : [])),
    );
    expect(listOf(read('#RULE /2/256', ...data).cells)).toEqual(listOf(cellsOf(expected)));
  });
  fc.assert(property, { numRuns: 50 });
});

test('a damaged file is refused, or is a sound pattern', () => {
  const property = fc.property(mutationsOf(SAMPLE, '019.$#xAXaj/ \n'), (text) => {
    let pattern;
    try {
      ({ pattern } = readPattern(text));
    } catch (error) {
      return void expect(error).toBeInstanceOf(PetriError);
    }
    const back = readPattern(writePattern(pattern, 'macrocell')).pattern;
    expect(sameCells(back.cells, pattern.cells)).toBe(true);
  });
  fc.assert(property, { numRuns: 300 });
});
