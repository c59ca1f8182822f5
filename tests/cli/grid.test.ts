import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LiteralGrid } from '../../src/cli/running/literal-grid.ts';
import { parseRuleOption } from '../../src/cli/options/rule-option.ts';
import { loadPattern } from '../../src/cli/running/loaded-pattern.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { listOf } from '../support/picture.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { petri } from './petri.ts';

const BLINKER = '...\nooo\n...\n';
const UPRIGHT = '.o.\n.o.\n.o.\n';

test.each([
  ['one generation by default', BLINKER, [], UPRIGHT],
  ['the same on an engine', BLINKER, ['--engine', 'tiles'], UPRIGHT],
  ['the same two characters', '0#0\n0#0\n0#0', [], '000\n###\n000\n'],
  ['a count of 0 echoes', ' X\nX\n\n\n', ['-c', '0'], ' X\nX\n'],
  ['a lone dead character', 'ooo\n', ['--count=0'], 'ooo\n'],
  ['X is born among lone dead ones', 'ooo\n', ['-r', 'B0/S'], 'XXX\n'],
  ['lone live ones die to spaces', '###\n', [], ' # \n'],
  ['the edges are dead', 'ooo\n...\n', [], '.o.\n.o.\n'],
  ['a ragged row never grows', '.\nooo\n...\n', ['-c2'], '.\n...\n...\n'],
  ['B0 is literal', '....\n...o\n', ['--rules', 'B0/S'], 'oo..\noo..\n'],
  ['CRLF and a byte order mark', '\ufeff...\r\nooo\r\n...\r\n', ['-r', '23/3'], UPRIGHT],
  [
    'a torus of its own size',
    'ooo.\n....\n....\n....\n',
    ['-r', ':T4'],
    '.o..\n.o..\n....\n.o..\n',
  ],
  ['any count', BLINKER, ['-c', `${2n ** 70n + 1n}`], UPRIGHT],
  ['any count, ragged', `${BLINKER}.\n`, ['-c', '2^40'], `${BLINKER}.\n`],
])('a grid: %s', async (_, input, args, stdout) => {
  expect(await petri(args, { input })).toMatchObject({ stdout, stderr: '', status: 0 });
});

test('files are joined into one grid', async () => {
  const cwd = scratchFolder({ top: '...\n', rest: 'ooo\n...\n' });
  expect((await petri(['top', 'rest'], { cwd })).stdout).toBe(UPRIGHT);
});

test.each([
  [64, BLINKER, ['--colour'], "unknown option '--colour'"],
  [64, BLINKER, ['-c', '-1'], 'A count is a whole number'],
  [64, BLINKER, ['-c', '0', '-r', 'B9/S'], 'at most 8 neighbours'],
  [64, BLINKER, ['-c', '1', 'info'], 'put --count after "info"'],
  [65, '\n', [], 'stdin: it is empty'],
  [65, '.o\n.X\n', [], 'stdin:2: a grid has one character for dead and one for alive'],
  [65, '..\n.?\n', [], 'stdin:2: no pattern found: "?"'],
  [66, '', ['missing\x1b[2J.rle'], 'missing\ufffd[2J.rle: no such file'],
])('exits %i for %j with %j', async (status, input, args, cause) => {
  const result = await petri(args, { input });
  expect(result).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(/^petri: .*\n$/),
  });
  expect(result.stderr).toContain(cause);
});

test('on a rectangle without B0, a literal grid runs as the engines do', async () => {
  const rows = fc.array(fc.stringMatching(/^[.X]{9}$/), { minLength: 1 });
  const rules = fc.constantFrom('B3/S23', 'B2-a/S12', 'B2/S34H', 'B13/S1V', '345/2/4');
  const property = fc.asyncProperty(rows, rules, async (lines, rule) => {
    const input = { file: 'grid', format: 'grid', text: lines.join('\n') };
    const { pattern, grid } = loadPattern(input, await parseRuleOption({ rules: rule }, []));
    const [literal, reference] = [
      new LiteralGrid(pattern, grid.lengths),
      new ReferenceEngine(pattern),
    ];
    literal.advance(5n);
    reference.advance(5n);
    expect(listOf(literal.snapshot())).toEqual(listOf(reference.snapshot()));
  });
  await fc.assert(property);
});
