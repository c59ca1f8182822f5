import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PALETTES } from '../../src/render/palette.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { petri } from './petri.ts';

const GLIDER = '#N <Glider> & co\nx = 3, y = 3\nbo$2bo$3o!\n';

async function render(name, ...options) {
  const output = join(scratchFolder(), name);
  const { status, stderr } = await petri(['render', '-o', output, ...options], { input: GLIDER });
  return { status, stderr, file: existsSync(output) ? readFileSync(output) : undefined };
}

/** The middle pixel of each cell of an indexed PNG, as a drawing. */
function drawingOfPng(file, pitch) {
  const chunks = {};
  for (let at = 8, length; at < file.length; at += length + 12) {
    length = file.readUInt32BE(at);
    expect(file.readUInt32BE(at + 8 + length)).toBe(crc32(file.subarray(at + 4, at + 8 + length)));
    chunks[file.toString('latin1', at + 4, at + 8)] = file.subarray(at + 8, at + 8 + length);
  }
  const [width, height] = [chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)];
  const rows = inflateSync(chunks.IDAT);
  const marks = { [PALETTES.dark.alive]: 'o', [PALETTES.dark.dead]: '.' };
  const along = (side) =>
    Array.from({ length: side / pitch }, (_, at) => at * pitch + (pitch >> 1));
  const markOf = (index) => marks[[...chunks.PLTE.subarray(3 * index, 3 * index + 3)]];
  return along(height).map((y) =>
    along(width)
      .map((x) => markOf(rows[y * (width + 1) + 1 + x]))
      .join(''),
  );
}

test('a PNG shows the generation that was asked for', async () => {
  const { file } = await render('glider.png', '-c', '1', '--size', '70', '--theme', 'dark');
  // prettier-ignore
  expect(drawingOfPng(file, 10)).toEqual([
    '.......',
    '.......',
    '..o.o..',
    '...oo..',
    '...o...',
    '.......',
    '.......',
  ]);
});

test('an SVG has a bead for each cell, and its name stays text', async () => {
  const svg = String((await render('glider.svg')).file);
  expect(svg).toContain('<title>&#60;Glider&#62; &#38; co</title>');
  expect(svg.match(/M\d \d(?=h0\.)/g)).toEqual(['M3 2', 'M4 3', 'M2 4', 'M3 4', 'M4 4']);
});

test('a GIF has its frames, its pace, and room for the whole flight', async () => {
  const { file } = await render(
    'glider.gif',
    '--frames',
    '6',
    '--step',
    '4',
    '--fps',
    '10',
    '--size',
    '125',
  );
  expect(file.toString('latin1', 0, 6)).toBe('GIF89a');
  // The glider's 3 cells, the 5 that it flies and 2 of air on each side, at 10 pixels each.
  expect([file.readUInt16LE(6), file.readUInt16LE(8)]).toEqual([120, 120]);
  expect(file.toString('hex').match(/21f904050a00/g)).toHaveLength(6);
});

test.each([
  [['glider.jpg'], /must end in \.png, \.svg or \.gif/],
  [['glider.png', '--frames', '3'], /are for a \.gif/],
  [['glider.gif', '--size', '99999'], /from 16 to 4096/],
])('%j is refused, and nothing is written', async (options, cause) => {
  expect(await render(...options)).toEqual({
    status: 64,
    stderr: expect.stringMatching(cause),
    file: undefined,
  });
});
