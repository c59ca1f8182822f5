import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodePattern } from '../../src/storage/save-format.ts';
import { readWorldsFile, writeWorldsFile } from '../../src/storage/worlds-file.ts';
import { drawingOf } from '../support/picture.ts';

const VERSION_1 = readFileSync(new URL('worlds-version-1.json', import.meta.url), 'utf8');
const STAMP = readFileSync(new URL('stamp-version-1.json', import.meta.url), 'utf8');

const withStamps = (stamps) => VERSION_1.replace('{', () => `{ "stamps": ${stamps},`);
const read = (text) => readWorldsFile(new Blob([text]));

test('a file of version 1 opens, also as Windows saves it', async () => {
  for (const text of [VERSION_1, `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`]) {
    const [world] = (await read(text)).worlds;
    expect(world).toMatchObject({ title: 'My glider', view: { x: '-3' } });
    expect(drawingOf(decodePattern(world.pattern).cells)).toBe('.o.\n..o\nooo');
  }
});

test('what is written reads back the same', async () => {
  const all = await read(withStamps(`[${STAMP}]`));
  expect(all.stamps).toMatchObject([{ name: 'Bolt <b>' }]);
  expect(await read(writeWorldsFile(all))).toEqual(all);
});

test.each([
  ['a pattern', 'x = 1, y = 1\no!', /not a file that “Export all” wrote/],
  ['other JSON', 'null', /not a file that “Export all” wrote/],
  ['half a file', VERSION_1.slice(0, 300), /damaged or cut short/],
  ['a later version', VERSION_1.replace('"version": 1', '"version": 2'), /newer version/],
  [
    'broken cells',
    VERSION_1.replace('"tree": "', '"tree": "A'),
    /world 1 of 1: its cells are damaged/,
  ],
  ['a broken stamp', withStamps(`[${STAMP}, null]`), /stamp 2 of 2: parts/],
  ['a bad rule', VERSION_1.replace('B36', 'B39'), /world 1 of 1: .*B39/],
  ['a name that is no text', VERSION_1.replace('"My glider"', '{}'), /world 1 of 1: parts/],
])('%s is refused, with the cause', async (_, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
