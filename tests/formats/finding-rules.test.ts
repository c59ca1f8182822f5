import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { choicesIn } from '../../src/formats/choices.ts';
import { contentsOf } from '../../src/formats/contents.ts';
import { readZip } from '../../src/formats/zip.ts';
import { LimitError, PetriError, readPattern, runPattern, writePattern } from '../../src/index.ts';
import { zipOf } from '../support/collection.ts';
import { drawingOf } from '../support/picture.ts';
import { CLEAN_FUSE, FUSE, FUSE_RLE } from '../support/rule-files.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const BROKEN = FUSE.replace('2,a,b,c,d,3', '2,a,b,c,e,3');
const OLD_TABLE = FUSE.slice(FUSE.indexOf('n_states'), FUSE.indexOf('@COLORS'));

async function burnt(input, options) {
  const { pattern, warnings } = readPattern(input, options);
  expect(warnings).toEqual([]);
  return drawingOf((await runPattern(pattern, 2)).cells);
}

const faultAt = (file, line) =>
  expect.objectContaining({ file, line, message: 'there is no variable "e"' });

describe('a rule that comes with its pattern', () => {
  test.each([
    ['after the "!"', FUSE_RLE + FUSE],
    ['on the line of the "!"', FUSE_RLE.trim() + FUSE],
    ['before it', `${FUSE}\n#C A comment\n${FUSE_RLE}`],
    ['in a post', `Try\n[code]${FUSE}[/code]\nwith this:\n[code]${FUSE_RLE}[/code]\nBye.`],
    ['in one code block', `[code]\n${FUSE_RLE}\n${FUSE}[/code]\nBye.`],
    ['in another letter case', FUSE_RLE.replace('Fuse', ' fuse ') + FUSE],
    ['with a sample in its prose', FUSE_RLE + FUSE.replace('@TABLE', 'x = 1, y = 1\no!\n@TABLE')],
    ['in a zip', zipOf({ 'a/b.rle': FUSE_RLE, 'Fuse.rule': FUSE, '__MACOSX/._b.rle': '\0' })],
    [
      'in a zip, stored',
      zipOf({ 'b.rle.gz': gzipSync(strToU8(FUSE_RLE)), 'Fuse.table': OLD_TABLE }, 0),
    ],
  ])('is found %s', async (_, input) => {
    expect(await burnt(input)).toBe('332o');
  });

  test('wins over one in a folder, and over a name that Petri knows', async () => {
    const ruleDirs = [scratchFolder({ 'Fuse.rule': CLEAN_FUSE })];
    expect(await burnt(FUSE_RLE + FUSE, { ruleDirs })).toBe('332o');
    expect(await burnt((FUSE_RLE + FUSE).replaceAll('Fuse', 'Maze'))).toBe('332o');
  });

  test('is written after the RLE, with the board in the header', () => {
    const { pattern } = readPattern(FUSE_RLE.replace('Fuse', 'Fuse:T8,4') + FUSE);
    const written = writePattern(pattern, 'rle');
    expect(written).toContain('rule = Fuse:T8,4\nB3A!\n\n@RULE Fuse\n');
    expect(readPattern(written).pattern).toEqual(pattern);
  });

  test('is written after a Macrocell, as comments', () => {
    const { pattern } = readPattern(FUSE_RLE + FUSE);
    const written = writePattern(pattern, 'macrocell');
    expect(written).toContain('\n#> @RULE Fuse\n#> A spark');
    expect(readPattern(written).pattern).toMatchObject({ rule: pattern.rule, comments: [] });
  });

  test('has its faults placed in the whole text, or in its own file', () => {
    expect(() => readPattern(FUSE_RLE + BROKEN)).toThrow(faultAt(undefined, 14));
    const zip = zipOf({ 'a.rle': FUSE_RLE, 'rules/Fuse.rule': BROKEN });
    expect(() => readPattern(zip)).toThrow(faultAt('rules/Fuse.rule', 12));
    expect(() => readPattern(`${FUSE}x = 1, y = 1, rule = Fuse\nD!`)).toThrow(
      expect.objectContaining({ line: 21 }),
    );
  });

  test('is no pattern by itself', () => {
    expect(() => readPattern(FUSE)).toThrow('it defines a rule, and has no pattern');
  });
});

describe('a rule in a folder', () => {
  test('is taken from the first that defines it', async () => {
    const ruleDirs = [
      'no/such/folder',
      scratchFolder({ 'Fuse.rule': '@RULE Fuse\n@COLORS\n1 1 1 1' }),
      scratchFolder({ 'FUSE.table': OLD_TABLE }),
      scratchFolder({ 'Fuse.rule': CLEAN_FUSE }),
    ];
    expect(await burnt(FUSE_RLE, { ruleDirs })).toBe('332o');
    expect(await burnt(FUSE_RLE, { ruleDirs: ruleDirs.toReversed() })).toBe('2o');
  });

  test('replaces a built-in table, but never a rule of another kind', async () => {
    const ruleDirs = [scratchFolder({ 'WireWorld.rule': FUSE, 'Life.rule': FUSE })];
    expect(await burnt(FUSE_RLE.replace('Fuse', 'WireWorld'), { ruleDirs })).toBe('332o');
    expect(await burnt('x = 3, y = 1, rule = Life\n3o!', { ruleDirs })).toBe('ooo');
  });

  test('is never sought outside it', () => {
    const outer = scratchFolder({ 'Fuse.rule': FUSE });
    mkdirSync(join(outer, 'inner/deeper'), { recursive: true });
    writeFileSync(join(outer, 'inner/deeper/Fuse.rule'), FUSE);
    for (const name of ['../Fuse', '..\\Fuse', join(outer, 'Fuse'), 'deeper/Fuse']) {
      const read = () =>
        readPattern(FUSE_RLE.replace('Fuse', name), { ruleDirs: [join(outer, 'inner')] });
      expect(read).toThrow('is not a rule');
    }
  });

  test('is named when it is missing or broken', () => {
    expect(() => readPattern(FUSE_RLE)).toThrow('it needs the file Fuse.rule');
    const ruleDirs = [scratchFolder({ 'Fuse.rule': '@RULE Fuse' })];
    expect(() => readPattern(FUSE_RLE, { ruleDirs })).toThrow('there is no @TABLE or @TREE');
    const folder = scratchFolder({ 'Fuse.rule': BROKEN });
    expect(() => readPattern(FUSE_RLE, { ruleDirs: [folder] })).toThrow(
      faultAt(join(folder, 'Fuse.rule'), 12),
    );
  });
});

describe('a zip', () => {
  const ZIP = zipOf({ 'a.rle': FUSE_RLE, 'Fuse.rule': FUSE });

  /** Rewrites the unpacked size that the listing claims for the first file. */
  function claiming(size, zip) {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test('offers each of its patterns, by its file', async () => {
    const zip = zipOf({
      'more/b.rle': 'x = 1, y = 1, rule = Codd\no!',
      'a.cells': 'OO',
      'a.py': '',
    });
    const choices = await choicesIn(await contentsOf(zip), async () => undefined);
    expect(choices.map(({ pattern, refusal }) => pattern?.name ?? refusal)).toEqual([
      'a',
      expect.stringMatching(/^more\/b\.rle, line 1: .*Codd\.rule/),
    ]);
  });

  test('with no pattern says so', () => {
    expect(() => readPattern(zipOf({ 'a.lua': 'o!' }))).toThrow('holds no pattern file');
  });

  test('that would unpack past the limit is refused unopened', () => {
    expect(() => readZip(claiming(2 ** 27, ZIP))).toThrow(LimitError);
  });

  test('that holds more than it claims is damaged', () => {
    const bomb = claiming(10, zipOf({ 'a.rle': new Uint8Array(2 ** 20) }));
    expect(() => readPattern(bomb)).toThrow('damaged');
  });

  test('that is damaged never gives other cells or another rule', () => {
    const original = readPattern(ZIP).pattern;
    const edits = fc.array(fc.tuple(fc.nat(ZIP.length), fc.nat(2), fc.nat(255)), { maxLength: 2 });
    const property = fc.property(edits, (splices) => {
      const bytes = [...ZIP];
      for (const splice of splices) bytes.splice(...splice);
      let pattern = original;
      try {
        ({ pattern } = readPattern(Uint8Array.from(bytes)));
      } catch (error) {
        expect(error).toBeInstanceOf(PetriError);
      }
      expect(pattern).toEqual(original);
    });
    fc.assert(property, { numRuns: 400 });
  });
});
