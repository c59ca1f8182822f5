import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FormatError, LimitError, PetriError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readRuleFile } from '../../src/formats/rule-file/rule-file.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { FUSE, TABLE_KINDS, tablesOf } from '../support/rule-files.ts';

function after(generations, rule, cells) {
  const engine = new ReferenceEngine(createPattern({ rule, cells }));
  engine.advance(BigInt(generations));
  return drawingOf(engine.snapshot());
}

const table = (lines, symmetry = 'none', states = 4) =>
  `n_states:${states}\nneighborhood:oneDimensional\nsymmetries:${symmetry}\n${lines}\n`;

/** Each cell becomes its northern neighbour. */
const FALL = `num_states=2
num_neighbors=4
num_nodes=9
1 0 0
1 1 1
2 0 0
2 1 1
3 2 2
3 3 3
4 4 4
4 5 5
5 6 7
`;

function refusalOf(text) {
  try {
    readRuleFile(text);
  } catch (error) {
    return error;
  }
}

test('a rule file gives a rule with its name, its colours and the names of its states', () => {
  const rule = readRuleFile(FUSE);
  expect(after(2, rule, picture`2ooo`)).toBe('332o');
  expect(rule).toMatchObject({ notation: 'Fuse', states: 4, neighbourhood: 'vonNeumann' });
  expect(rule.names).toEqual(['empty', 'wire', 'spark', '<b>ash</b>']);
  expect(rule.colours.slice(1).map(String)).toEqual(['200,120,40', '255,40,40', '255,255,0']);
});

test('six numbers are a gradient, and looks that make no sense are passed over', () => {
  const looks = '@COLORS\n0 0 0 0 0 200\n9 1 1 1\nblue\n@NAMES\n1 a\x1b[2J\n7 seven\n';
  const rule = readRuleFile(`@RULE A\n@TABLE\n${table('')}${looks}`);
  expect(rule.colours.slice(1).map(String)).toEqual(['0,0,0', '0,0,100', '0,0,200']);
  expect(rule.names).toEqual(['empty', 'a\ufffd[2J', 'state 2', 'state 3']);
});

test.each([
  ['the first line that matches wins', table('1,0,0,2\n1,0,0,3'), 'o', '2'],
  ['a cell that none matches stays', table('1,0,0,2'), 'oo', 'oo'],
  ['a variable that stands twice is bound', table('var a={1,2}\n0,a,a,3'), 'o.o.2.2', 'o3o.232'],
  ['a bound variable may be the result', table('var a={1,2}\n0,a,0,a'), 'o..2', 'oo.22'],
  ['a symmetry adds readings', table('0,1,0,2', 'reflect'), 'o', '2o2'],
  ['small states need no commas', table('0102 remark'), 'o', 'o2'],
  ['an old .tree is read', FALL, 'oo', 'oo'],
  ['of a tree and a table the first counts', `@TREE\n${FALL}@TABLE\n${table('1002')}`, 'o', 'o'],
])('%s', (_, text, before, expected) => {
  expect(after(1, readRuleFile(text), picture(before))).toBe(expected);
});

test.each([
  [table('1,0,0,2\n1,0,4,2'), 5, 'there is no state "4": the rule has 0 to 3'],
  [table('1,a,0,2'), 4, 'there is no variable "a"'],
  [table('1,0,2'), 4, 'one has 4 entries'],
  [table('var a={1,2}\n1,0,0,a'), 5, 'a variable that no input binds'],
  [table('var a'), 4, 'write a variable as'],
  [table('1002\nn_states:2'), 5, 'cannot change'],
  [table('', 'rotate4'), 3, '"rotate4" is not a symmetry of oneDimensional'],
  [table('', 'none', 257), 1, '2 to 256 states'],
  [`@RULE A\n\n@TABLE\n${table('0001')}`, 3, 'empty space comes alive'],
  ['n_states:2\nneighborhood:Margolus', 2, '"Margolus" is not a neighbourhood'],
  ['n_states:2\n\n0,1', 3, 'must declare "neighborhood:"'],
  ['@RULE A\n@COLORS', undefined, 'no @TABLE or @TREE'],
  [`@RULE A\x1b[2J\n@TABLE\n${table('')}`, 1, "cannot be a rule's name"],
  [FALL.replace('3 3 3', '3 3 1'), 9, '"1" is not an earlier node of depth 2'],
  [FALL.replace('1 1 1', '1 1'), 5, 'has 2 numbers after its depth, not 1'],
  [FALL.replace('=4', '=6'), 2, '4 or 8 neighbours'],
  [`@TREE\n${FALL.replace('5 6 7', '')}`, 1, 'has 8 nodes, where num_nodes says 9'],
])('a broken rule is refused with its line and cause: %#', (text, line, cause) => {
  const error = refusalOf(text);
  expect(error).toBeInstanceOf(FormatError);
  expect(error).toMatchObject({ line, message: expect.stringContaining(cause) });
});

describe('a table of many states', () => {
  const all = Array.from({ length: 256 }, (_, state) => state);
  const variables = [...'abcdefgh'].map((name) => `var ${name}={${all}}`).join('\n');
  const permuted = (lines) =>
    `n_states:256\nneighborhood:Moore\nsymmetries:permute\n${variables}\n${lines}`;

  test('costs little for its permutations', () => {
    const rule = readRuleFile(permuted('1,2,3,4,5,6,7,8,9,0\n1,a,b,c,d,e,f,g,h,2'));
    expect(after(1, rule, picture`987 2o6 345`)).toBe('987\n2.6\n345');
    expect(after(1, rule, picture`987 2o6 344`)).toBe('987\n226\n344');
  });

  test('is refused if it expands too far', () => {
    const error = refusalOf(permuted('1,a,a,b,b,c,c,d,d,0'));
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toContain('limit of 33,554,432 steps');
  });
});

describe('any table', () => {
  const tables = fc.constantFrom(...TABLE_KINDS).chain(tablesOf);
  const lookOf = ({ tree, colours, neighbourhood }) => [`${tree.nodes}`, colours, neighbourhood];

  test('is defined by its source', () => {
    const property = fc.property(tables, (text) => {
      const rule = readRuleFile(`${text}@ICONS\nXPM\n@COLORS\n1 2 3 4`);
      expect(rule.source).not.toContain('XPM');
      expect(lookOf(readRuleFile(rule.source, 'Other'))).toEqual(lookOf(rule));
      expect(readRuleFile(rule.source).source).toBe(rule.source);
    });
    fc.assert(property, { numRuns: 15 });
  });

  test.each([
    ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['capitals', (text) => text.toUpperCase()],
    ['small letters', (text) => text.toLowerCase()],
    ['stray spaces', (text) => text.replace(/[,:={}\n]/g, ' \t$& ')],
  ])('is the same with %s', (_, change) => {
    for (const text of [FUSE, FALL]) {
      expect(lookOf(readRuleFile(change(text)))).toEqual(lookOf(readRuleFile(text)));
    }
  });
});

test.each([FUSE, FALL])('a damaged rule file is refused or is a sound rule: %#', (sample) => {
  const added = fc.constantFrom(...'019a,{}=:#@ \n\0', '99999999999', '-1', 'var ', '');
  const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(3), added), { maxLength: 3 });
  const property = fc.property(edits, (splices) => {
    const characters = [...sample];
    for (const splice of splices) characters.splice(...splice);
    const text = characters.join('');
    const error = refusalOf(text);
    if (error) {
      expect(error).toBeInstanceOf(PetriError);
      expect(error.message).toMatch(/^\P{Cc}*$/u);
      expect(error.line ?? 0).toBeLessThanOrEqual(text.split('\n').length);
    } else {
      const rule = readRuleFile(text);
      expect(Math.max(...rule.tree.nodes)).toBeLessThan(rule.tree.nodes.length);
      expect(readRuleFile(rule.source).source).toBe(rule.source);
    }
  });
  fc.assert(property, { numRuns: 200 });
});

describe('built-in tables', () => {
  test('an electron runs along a wire', () => {
    expect(after(2, parseRule('WireWorld'), picture`2o333`)).toBe('332o3');
  });

  test("Langton's ant paints a square, and comes back to it", () => {
    expect(after(4, parseRule('Langtons-Ant'), picture`2`)).toBe('6o\noo');
  });

  test.each([
    [' wire world', 'WireWorld', 4],
    ['Langton’s ant', 'Langtons-Ant', 10],
    ['langtonsant_llrr', 'LangtonsAnt_LLRR', 20],
    ['TURMITE_1A0020', 'Turmite_1a0020', 10],
    ['Turmite_181181121010', 'Turmite_181181121010', 18],
    ['absoluteturmite_1n00s0', 'AbsoluteTurmite_1N00S0', 4],
  ])('%s is %s, of %i states', (text, notation, states) => {
    const rule = parseRule(text);
    expect(rule).toMatchObject({ notation, source: notation, states });
    expect([new Set(rule.names).size, rule.colours.length]).toEqual([states, states]);
  });

  test.each([
    ['Turmite_920080', 'lacks an action'],
    [`LangtonsAnt_${'L'.repeat(52)}`, 'needs 260 states'],
  ])('%s is refused', (name, cause) => expect(() => parseRule(name)).toThrow(cause));
});
