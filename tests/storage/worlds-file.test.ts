import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkedWorld } from '../../src/storage/backup.ts';
import { isWorldsFile } from '../../src/storage/is-worlds-file.ts';
import { jsonEntries } from '../../src/storage/json-entries.ts';
import { decodeStamp, encodeStamp } from '../../src/storage/stamp-format.ts';
import { decodePattern } from '../../src/storage/world-reader.ts';
import { readWorldsFile, writeWorldsFile } from '../../src/storage/worlds-file.ts';
import { drawingOf } from '../support/picture.ts';
import { goTo, opened, send } from '../support/worlds.ts';

const fixture = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const VERSION_1 = fixture('worlds-version-1.json');
const VERSION_2 = fixture('worlds-version-2.json');

async function read(file) {
  const [worlds, stamps] = [[], []];
  const takeWorld = async (entry) => void worlds.push(checkedWorld(entry).world);
  const takeStamp = async (entry) => void stamps.push(encodeStamp(decodeStamp(entry)));
  const sections = new Map([
    ['worlds', { noun: 'world', take: takeWorld }],
    ['stamps', { noun: 'stamp', take: takeStamp }],
  ]);
  return { problems: await readWorldsFile(new Blob([file]), sections), worlds, stamps };
}

test('a file of version 1 opens, also as Windows saves it', async () => {
  for (const text of [VERSION_1, `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`]) {
    const { worlds, problems } = await read(text);
    expect(problems).toEqual([]);
    expect(worlds).toMatchObject([{ title: 'My glider', view: { x: '-3' } }]);
    expect(drawingOf(decodePattern(worlds[0].pattern).cells)).toBe('.o.\n..o\nooo');
  }
});

test('a file of version 2 opens with its timelines, also when it is laid out anew', async () => {
  for (const text of [VERSION_2, JSON.stringify(JSON.parse(VERSION_2), null, 2)]) {
    const { worlds, stamps, problems } = await read(text);
    expect(problems).toEqual([]);
    expect(stamps).toMatchObject([{ name: 'Bolt <b>' }]);
    expect(worlds.map(({ title }) => title)).toEqual(['My glider', 'A "blinker", [edited]']);
    expect(send(opened(worlds[1]), goTo(0))[2]).toEqual(['0,0=1', '1,0=1', '2,0=1']);
  }
});

test('what is written reads back the same', async () => {
  const { problems, ...sections } = await read(VERSION_2);
  expect(await read(await writeWorldsFile(sections))).toEqual({ problems, ...sections });
});

test('any JSON is cut into its entries, wherever the chunks end', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.json()), fc.integer({ min: 1, max: 9 }), async (items, size) => {
      const bytes = new TextEncoder().encode(`{"one":{"a":[1]},"list":[${items.join(',')}]}`);
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.slice(at, at + size));
      const entries = [];
      for await (const entry of jsonEntries(new Blob(chunks))) entries.push(entry);
      const listed = items.map((text) => ({ key: 'list', text }));
      expect(entries).toEqual([{ key: 'one', text: '{"a":[1]}' }, ...listed]);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['broken cells', ['"tree":"', '"tree":"A'], /^world 1 was left out: its cells are damaged/],
  ['a bad rule', ['B36', 'B39'], /^world 1 .*B39/],
  ['a name that is no text', ['"My glider"', '{}'], /^world 1 .*parts of it are missing/],
  ['zeros from a bad disk', ['"tree":"', '"tree":"\0\0\0'], /^world 1 .*it is damaged/],
  ['a lost quote', ['"My glider"', '"My glider'], /^world 1 .*it is damaged/],
])('a world with %s does not stop the rest', async (_, [good, bad], cause) => {
  const { worlds, stamps, problems } = await read(VERSION_2.replace(good, bad));
  expect(problems[0]).toMatch(cause);
  expect([worlds.length, stamps.length]).toEqual([1, 1]);
});

test('a file that is cut short gives the worlds before the cut', async () => {
  const { worlds, problems } = await read(VERSION_2.slice(0, VERSION_2.indexOf('"timeline"')));
  expect(worlds).toMatchObject([{ title: 'My glider' }]);
  expect(problems).toEqual(['the rest of the file is damaged or cut short']);
});

test('a section from a later Petri is named, and the rest is read', async () => {
  const { worlds, problems } = await read(VERSION_2.replace('"worlds":', '"guide":[1,2],$&'));
  expect(problems).toEqual(['this version of Petri cannot read “guide”']);
  expect(worlds).toHaveLength(2);
});

test.each([
  ['a pattern', 'x = 1, y = 1\no!', /not a file that “Export all” wrote/],
  ['other JSON', 'null', /not a file that “Export all” wrote/],
  ['half a world', VERSION_1.slice(0, 300), /damaged or cut short/],
  ['a later version', VERSION_2.replace('"version":2', '"version":3'), /newer version/],
])('%s is refused, with the cause', async (_, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('a file of worlds is told from a pattern that speaks of one', async () => {
  const texts = [VERSION_1, new Blob([VERSION_2]), '#C {"format":"petri-worlds"}\no!', ''];
  expect(await Promise.all(texts.map(isWorldsFile))).toEqual([true, true, false, false]);
});
