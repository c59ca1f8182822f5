import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../src/core/cells/cells.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { drawingOf, listOf } from '../support/picture.ts';

const GLIDER = '.o.\n..o\nooo';
const RLE = '#N Café\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n';

const patternOf = (input) => readPattern(input).pattern;

describe('the format is told by content', () => {
  test.each([
    ['rle', 'x=3,y=3\nbo$2bo$3o!'],
    ['rle', '#C no header\nbo$2bo$3o!'],
    ['cells', '!x = 9, y = 9\n.O\n..O\nOOO'],
    ['cells', '  !indented\n  .*\n  ..*  \n  ***'],
    ['life105', '#Life 1.05\n#P\n.*\n..*\n#P 0 2\n***'],
    ['life106', '#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1'],
    ['macrocell', '[M2] (golly 3.3)\n.*$..*$***$\n4 0 0 0 1'],
    ['apgcode', ' xq4_456\n'],
    ['grid', ' # \n  #\n###'],
    ['grid', '  .o. \n  ..o\n  ooo\n \n'],
  ])('%s: %j', (format, text) => {
    const reading = readPattern(text);
    expect(reading).toMatchObject({ format, warnings: [] });
    expect(drawingOf(reading.pattern.cells)).toBe(GLIDER);
  });

  test('bare rows are a grid unless the file is named .cells', () => {
    expect(readPattern('.O\nO.').format).toBe('grid');
    expect(readPattern('.O\nO.', { fileName: 'a.CELLS.gz' }).format).toBe('cells');
  });

  test.each(['ooo', 'OOO', '###', 'ooo!', '3o!'])('%s is a blinker', (text) => {
    expect(drawingOf(patternOf(text).cells)).toBe('ooo');
  });
});

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${RLE}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${RLE}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${RLE}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(RLE, 'utf16le')],
  ['Latin-1', Buffer.from(RLE, 'latin1')],
  ['gzip', gzipSync(RLE)],
  ['gzip in two members', Buffer.concat([gzipSync(RLE.slice(0, 42)), gzipSync(RLE.slice(42))])],
  ['CRLF', RLE.replaceAll('\n', '\r\n')],
  ['CR', RLE.replaceAll('\n', '\r')],
  ['no-break spaces', RLE.replaceAll(' ', '\u00a0')],
  ['a forum post', `The glider at x = 10, y = 20\nis new!\n[code]${RLE}[/code] Bob`],
  ['a chat message', `Look:\n\`\`\`\n${RLE}\`\`\`\nnice`],
  ['a quoted mail', RLE.replace(/^/gm, '> ')],
  ['lost line breaks', RLE.replace('S23\n', 'S23 ')],
  ['other settings in the header', RLE.replace('rule', 'h = 0, v = -1, rule')],
])('an RLE is the same in %s', (_, input) => {
  const { pattern, warnings } = readPattern(input);
  expect([pattern.name, formatRulestring(pattern), warnings]).toEqual(['Café', 'B36/S23', []]);
  expect(drawingOf(pattern.cells)).toBe(GLIDER);
});

describe('RLE', () => {
  test('a count may be split by a line break, a blank or a comment', () => {
    const pattern = patternOf('x = 0, y = 0\n1\n2b1 \n#C aside\n0bo!');
    expect(listOf(pattern.cells)).toEqual(['22,0=1']);
    expect(pattern.comments).toEqual(['aside']);
  });

  test('states have one letter or two', () => {
    const { cells } = patternOf('x = 4, y = 1, rule = 2/3/256\nAXpAyO!');
    expect(listOf(cells)).toEqual(['0,0=1', '1,0=24', '2,0=25', '3,0=255']);
  });

  test('a wide box costs nothing', () => {
    const { cells } = patternOf('o999999999998bo999999999999$o!');
    expect(boundsOf(cells)).toEqual({ x: 0n, y: 0n, width: 10n ** 12n, height: 10n ** 12n });
  });

  test.each([
    ['#CXRLE Pos=-5,7 Gen=12\nx = 1, y = 1', '-5,7=1'],
    ['#R -3 4\nx = 1, y = 1', '-3,4=1'],
    ['x = 5, y = 3', '0,0=1'],
    ['x = 5, y = 3, rule = Life:P9,8', '-2,-1=1'],
    ['x = 50, y = 3, rule = Life:P9,8', '-4,-4=1'],
  ])('%j puts its first cell at %s', (header, cell) => {
    expect(listOf(patternOf(`${header}\no!`).cells)).toEqual([cell]);
  });

  test('LifeHistory keeps every state', () => {
    const { pattern, warnings } = readPattern('x = 6, y = 1, rule = LifeHistory\nABCDE2F!');
    expect([formatRulestring(pattern), drawingOf(pattern.cells)]).toEqual([
      'LifeHistory',
      'o234566',
    ]);
    expect(warnings).toEqual([]);
  });
});

test('control characters do not survive in a description', () => {
  const { name, comments } = patternOf('#N a\x1b[2J\n#C \x9bb\x07\no!');
  expect([name, ...comments]).toEqual(['a\ufffd[2J', '\ufffdb\ufffd']);
});

test.each([
  ['x = 3, y = 3\nbo$2b', 'may be cut short'],
  ['[M2]\n*$\n**$\n4 0 0 0 2', 'may be cut short'],
  ['xs6_6', 'says 6 cells but has 2'],
  ['x = 9, y = 1, rule = B3/S23:P4,4\n9o!', 'dropped: 5 of them'],
])('%j warns: %s', (text, warning) => {
  expect(readPattern(text).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([
  ['', undefined, 'it is empty'],
  ['3o', 1, 'no pattern found'],
  ['...\n.o.\n.z.', 3, '"z" is not a cell'],
  ['...\n.o.\n.X.', 3, '"X" is a third'],
  ['#MCell 4.20\n#GAME Margolus\n#L 3A', 2, 'MCell'],
  ['! "main"\n2k 3.o', 2, '"2" is not a cell'],
  ['#C\nx = 1, y = 1, rule = Codd\nA!', 2, '"Codd" is not a rule'],
  ['x = 1, y = 1, rule = B3/S23:K4*,4*\no!', 1, 'Klein bottle'],
  ['x = 1, y = 1, B36/S23\no!', 1, 'expected "rule = …"'],
  ['x = 1, y = 1\no$\no?o!', 3, '"?" has no meaning'],
  ['x = 1, y = 1\n0o!', 2, 'a count of 0'],
  ['x = 1, y = 1, rule = /2/3\nC!', 2, 'no state 3 (C)'],
  ['#CXRLE Pos=left\nx = 1, y = 1\no!', 1, 'not a position'],
  ['x = 1, y = 1\n99999999999o!', 2, 'more than the limit'],
  [`x = 1, y = 1\n${'9'.repeat(400)}bo!`, 2, 'more than 2^50 apart'],
  ['#Life 1.06\n1 2\n3', 3, '"3" is not a position'],
  ['#Life 1.05\n#R 23/39\n*', 2, 'at most 8 neighbours'],
  ['[M2]\n*$\n4 1 0 0 2', 3, 'node 2 refers to node 2, which does not come before it'],
  ['[M2]\n*$\n5 1 0 0 0', 3, 'whose level is 3 and not 4'],
  ['[M2]\n.........*$', 2, "larger than a leaf's 8×8"],
  ['[M2]\n99999 0 0 0 0', 2, 'past the limit of 1024'],
  ['xp2_7y', 1, 'needs a count'],
])('%j is refused at line %s: %s', (text, line, cause) => {
  expect(() => readPattern(text)).toThrow(
    expect.objectContaining({ name: 'FormatError', line, message: expect.stringContaining(cause) }),
  );
});

test('a gzip bomb is refused', () => {
  const member = gzipSync(Buffer.alloc(2 ** 24, 'b'));
  expect(() => readPattern(Buffer.concat(Array(600).fill(member)))).toThrow('limit of 128 MB');
});

test('gzip that is cut short is refused', () => {
  expect(() => readPattern(gzipSync(RLE).subarray(0, -12))).toThrow('damaged or cut short');
});
