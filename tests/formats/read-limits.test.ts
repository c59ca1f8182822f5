import { expect, test, vi } from 'vitest';
import { join } from '../../src/core/cells/quadtree.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { whyTooLargeToRead } from '../../src/formats/read-limits.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';

// A file at the real limits takes many seconds to write.
vi.mock('../../src/core/limits.ts', async (original) => ({
  ...(await original()),
  MAX_FILE_BYTES: 2 ** 14,
  MAX_NODES: 100,
  MAX_BLOCKS: 16,
}));

const soupOf = (width, height, density) =>
  createPattern({ cells: soup({ x: 0n, y: 1n, width, height }, density, seededRandom(1)) });

/** Up to 64 blocks of a few cells each, joined by hand, as a builder would refuse so many. */
function differentBlocks(count) {
  const square = (level, index) => {
    if (level === 5) return index < count ? new Uint32Array(32).fill(index + 1, 0, 1) : null;
    return join(...[0, 1, 2, 3].map((slot) => square(level - 1, index * 4 + slot)));
  };
  return createPattern({ cells: { root: square(8, 0), level: 8, x: -128n, y: -127n } });
}

function isRefused(text) {
  try {
    readPattern(new TextEncoder().encode(text));
    return false;
  } catch (error) {
    if (/than the limit/.test(error.message)) return true;
    throw error;
  }
}

test.each([
  ['macrocell', 'nodes', (size) => soupOf(8n * BigInt(size), 8n, 0.5)],
  ['macrocell', 'blocks', differentBlocks],
  ['rle', 'MB', (size) => ({ ...soupOf(8n, 8n, 0.5), comments: ['é'.repeat(200 * size)] })],
])('a warning about %s %s is given exactly when the reader refuses', (format, unit, patternOf) => {
  const texts = Array.from({ length: 60 }, (_, size) => writePattern(patternOf(size + 1), format));
  const warnings = texts.map((text) => whyTooLargeToRead(text, format));
  expect(warnings.map(Boolean)).toEqual(texts.map(isRefused));
  expect(warnings[0]).toBeUndefined();
  expect(warnings.find(Boolean)).toContain(unit);
});

test.each([
  ['in a row', 'o31b'],
  ['in a column', 'o32$'],
  ['with full rows', '32o'],
])('an RLE may have as many blocks %s as the limit, and no more', (_, block) => {
  expect(isRefused(`x = 0, y = 0\n${block.repeat(16)}!`)).toBe(false);
  expect(isRefused(`x = 0, y = 0\n${block.repeat(17)}!`)).toBe(true);
});
