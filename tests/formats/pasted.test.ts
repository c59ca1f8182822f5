// Patterns as they are posted and pasted, and not as programs write them.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { drawingOf } from '../support/picture.ts';
import { ALL_RULES, anyPattern, TWO_STATE_RULES } from './arbitraries.ts';

const GLIDER = '.o.\n..o\nooo';
const UNCLOSED = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o';
const NO_MARK = [expect.stringContaining('no closing "!"')];

const REMARKS = [
  'thanks for any help!',
  'Thanks',
  'bob',
  'Bob',
  'boo!',
  'ok',
  'wow!',
  'by the way, it costs $5',
  '2 more to go',
  '3o is a blinker',
  'A nice one, I think',
  'EDIT: B36/S23 too',
  'p46 c/4 2nd',
  'oh boy!',
  '100k',
  'b3s23',
  '-- \nbob',
  '[[ ZOOM 12 AUTOSTART ]]',
  'https://example.org/view?t=12',
  'Спасибо!',
  ':)',
];

describe('prose is never cells', () => {
  const after = (gap) => REMARKS.filter((remark) => gap === '\n\n' || remark !== 'boo!');
  for (const rule of ['B3/S23', 'LifeHistory', '23/3/256']) {
    test.each(['\n\n', '\n', ' '])(`after ${rule} cells with no "!", and %j`, (gap) => {
      for (const remark of after(gap)) {
        const { pattern, warnings } = readPattern(UNCLOSED.replace('B3/S23', rule) + gap + remark);
        expect([remark, drawingOf(pattern.cells), warnings]).toEqual([remark, GLIDER, NO_MARK]);
      }
    });
  }

  test.each([
    'sorry, i forgot it!',
    'wow!',
    'Bob has it',
    'by bob tomorrow',
    '2 bad ones',
    '$5 if so!',
  ])('a header and then %j is refused', (remark) => {
    expect(() => readPattern(`x = 3, y = 3, rule = B3/S23\n${remark}`)).toThrow(
      expect.objectContaining({ line: 2, message: expect.stringContaining('is text') }),
    );
  });

  test('text in the middle of the cells is refused', () => {
    expect(() => readPattern('x = 3, y = 3\nbo$\npage two\n2bo$3o!')).toThrow(
      expect.objectContaining({
        line: 3,
        message: '"page two" is text in the middle of the cells',
      }),
    );
  });

  test.each([
    'boo! that hurt',
    'it was 2 bob!',
    'Wait...\n...\nno',
    'a list:\n1 2\n3 4',
    'Look:\nbo$2?o$\n3o$o!',
    'Look:\n.O.\n.z.\nOOO',
    'x - 3, y - 3, rule = B36/S23\nbo$2bo$3o!',
  ])('%j is no pattern', (text) => expect(() => readPattern(text)).toThrow('no pattern found'));

  test('the letters that syntheses use are still cells', () => {
    expect(drawingOf(readPattern('x = 3, y = 3\nbx$2bk$\nxyz!').pattern.cells)).toBe(GLIDER);
  });
});

test.each([
  UNCLOSED,
  'bo$2bo$3o',
  `[code]${UNCLOSED}[/code] Bob`,
  `\`\`\`\n${UNCLOSED}\n\`\`\`\nbob`,
])('a missing "!" warns: %j', (text) => {
  const { pattern, warnings } = readPattern(text);
  expect([drawingOf(pattern.cells), warnings]).toEqual([GLIDER, NO_MARK]);
});

test.each([
  ['rle', '#N G #C Small x = 3, y = 3 bo$2bo$3o!'],
  ['rle', '#C Small x = 3, y = 3 bo$\n2bo$3o!'],
  ['rle', 'x = 3, y = 3, rule = Life bo $2 bo$3o!'],
  ['rle', 'x = 3,\ny = 3, rule =\nB3/S23 bo$2bo$3o!'],
  ['rle', '#C not x = 3, y = 1 3o!\nbo$2bo$3o!'],
  ['rle', 'bo$2bo$3o! It flies!'],
  ['rle', 'bo$2bo$\n3o!\n\nIt flies, at $0.'],
  ['rle', '#C Small bo$2bo$3o!'],
  ['grid', '\t.*.\n\t..*\n\t***\n'],
  ['grid', '_X\t\n__X \nXXX'],
  ['grid', '.O.\n    ..O\n    OOO'],
  ['grid', '.O. ..O OOO'],
  ['cells', '!Name: Glider !It flies. .O ..O OOO'],
  ['cells', '!Name: Glider\n.O\n..O\nOOO\n\nIt flies.'],
  ['cells', 'Try this:\n\n\t.O\n\t..O\n\tOOO\n\nIt flies...'],
  ['cells', 'Try\n```\n.O\n..O\nOOO\n```'],
  ['life105', '#P 4 4\n.*\n..*\n#P 4 6\n***'],
  ['life105', '#Life 1.05 #P .* ..* ***'],
  ['cells', '!\n.O\n..O\nOOO\nthanks!'],
  ['life105', '#C No place\n.*\n..*\n***'],
  ['life105', '#Life 1.06\n.*\n..*\n***'],
  ['life105', '#Life 1.05 #D Found in 1970 #N #P -1 -1 .* ..* #P -1 1 ***'],
  ['life105', 'See [code]#Life 1.05\n#P 0 0\n.*\n..*\n***[/code] and enjoy'],
  ['life106', '0 -1\n1 0\n-1 1\n0 1\n1 1'],
  ['life106', '#C Listed\n1,0\n2,1\n0,2\n1,2\n2,2'],
  ['life106', '#Life 1.05\n#N\n0 -1\n1 0\n-1 1\n0 1\n1 1'],
  ['life106', '#Life 1.06 0 -1 1 0 -1 1 0 1 1 1'],
  ['macrocell', '[M2] (golly 3.3) #R B3/S23 .*$..*$***$ 4 0 0 0 1'],
  ['dblife', '! "main" (cells 5)\n2k9h@!\n.O\n2.o\n3O'],
  ['dblife', '!\n.O\n..O\n3O'],
  ['dblife', '! "main" 2k9h@! .O 2.O 3O'],
  ['apgcode', 'Its code is\nxq4_456\nas you know'],
])('%s: %j is a glider', (format, text) => {
  const { pattern, ...reading } = readPattern(text);
  expect([drawingOf(pattern.cells), reading]).toEqual([GLIDER, { format, warnings: [] }]);
});

test.each(['Try bo$2bo$3o! today', 'Number 2:\nbo$2bo$\n3o!', 'Try `bo$2bo$3o!`.'])(
  'cells with no header after prose say that the rule is assumed: %j',
  (text) => {
    const { pattern, warnings } = readPattern(text);
    expect(drawingOf(pattern.cells)).toBe(GLIDER);
    expect(warnings).toEqual([expect.stringContaining('taken to be Life')]);
  },
);

test('coordinates of only 0 and 1 are no grid', () => {
  expect(drawingOf(readPattern('0 0\n0 1\n1 0\n1 1').pattern.cells)).toBe('oo\noo');
});

describe("David Bell's format", () => {
  test('a move sets the first cell, and an empty line is a row', () => {
    const { cells } = readPattern('! "main"\n2k9h@!\nO\n\n12.2O\n').pattern;
    expect(boundsOf(cells)).toEqual({ x: -9n, y: -2n, width: 14n, height: 3n });
  });

  test.each([
    ['!\n3O\n2j@!\n3O', 3, 'must come before the rows'],
    ['!\n3O\n2.3X', 3, '"3X" is not a run'],
    ['!\n3O\n2.3', 3, '"3" is not a run'],
  ])('%j is refused at line %s', (text, line, cause) => {
    expect(() => readPattern(text)).toThrow(
      expect.objectContaining({ line, message: expect.stringContaining(cause) }),
    );
  });
});

describe('any pattern is the same', () => {
  const withCells = (rules) => anyPattern(rules).filter(({ cells }) => cells.root);
  const remark = fc.constantFrom(...REMARKS);
  const rewrap = (rle, width) =>
    rle.replace(/(?<=^x = .*\n)[^]*/m, (cells) =>
      cells.replaceAll('\n', '').replace(new RegExp(`.{${width}}`, 'g'), '$&\n'),
    );
  const flatten = (text) => text.replaceAll('\n', ' ');
  const margins = (text, [left, right]) => text.replace(/^.*$/gm, (line) => left + line + right);
  const anyMargins = fc.tuple(fc.constantFrom('', '\t', '    '), fc.constantFrom('', ' ', '\t'));

  function expectSame(text, clean) {
    const [{ pattern }, expected] = [readPattern(text), readPattern(clean).pattern];
    expect(formatRulestring(pattern)).toBe(formatRulestring(expected));
    expect(sameCells(pattern.cells, expected.cells)).toBe(true);
  }

  test('as RLE that is wrapped anew, indented, quoted or flattened, among prose', () => {
    const change = fc.constantFrom(
      (text) => text,
      flatten,
      (text) => margins(text, ['> ', '']),
      (text) => text.replaceAll('\n', '\n\n'),
    );
    const arbitraries = [withCells(ALL_RULES), fc.integer({ min: 1, max: 90 }), anyMargins];
    fc.assert(
      fc.property(...arbitraries, change, remark, remark, (pattern, width, sides, alter, a, b) => {
        const rle = writePattern(pattern, 'rle');
        expectSame(alter(`${a}\n${margins(rewrap(rle, width), sides)}\n${b}`), rle);
      }),
      { numRuns: 300 },
    );
  });

  test('as RLE that lost its "!" and is followed by prose', () => {
    fc.assert(
      fc.property(
        withCells(ALL_RULES),
        fc.integer({ min: 5, max: 90 }),
        remark,
        (pattern, width, after) => {
          const rle = writePattern(pattern, 'rle');
          expectSame(`${rewrap(rle, width).replace(/!\s*$/, '')}\n\n${after}`, rle);
        },
      ),
      { numRuns: 300 },
    );
  });

  test.each(['cells', 'life106', 'macrocell'])(
    'as %s with margins, flattened or posted',
    (format) => {
      fc.assert(
        fc.property(withCells(TWO_STATE_RULES), anyMargins, (pattern, sides) => {
          const text = writePattern(
            { ...pattern, name: 'Soup', author: undefined, comments: [] },
            format,
          );
          expectSame(margins(text, sides), text);
          expectSame(flatten(text), text);
          expectSame(`Look at this:\n[code]${text}[/code]\nthanks!`, text);
        }),
        { numRuns: 25 },
      );
    },
  );
});
