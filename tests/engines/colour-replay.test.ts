// Stored logs and released clients replay these steps, so no result may ever differ by a bit.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { ColourBoard } from '../../src/engines/colour/colour-board.ts';
import { LIVE } from '../../src/engines/colour/ink.ts';
import { pack } from '../../src/engines/colour/packing.ts';
import { createStep } from '../../src/engines/colour/step.ts';

/** Around the width of a strip, and the extremes. */
const WIDTHS = [3, 29, 30, 31, 32, 59, 60, 61, 512];

function digestOfSoups(rule) {
  const digest = createHash('sha256');
  const random = seededRandom(1);
  for (const wraps of [false, true]) {
    const step = createStep(parseRule(rule), wraps);
    for (const [at, width] of WIDTHS.entries()) {
      const board = new ColourBoard(width, 3 + at);
      const density = at % 2 ? 0.35 : 0.8;
      board.inks.set(board.inks.map(() => (random() < density ? LIVE | (random() * 2 ** 24) : 0)));
      for (let count = 0; count < 4; count++) {
        step(board);
        digest.update(pack(board));
      }
    }
  }
  return digest.digest('hex').slice(0, 16);
}

// The digests are what version 1 of the wire gives.
test.each([
  ['B3/S23', 'a643a014e505a091'],
  ['B12345678/S0246', '7a5846f5659d88c3'],
  ['B2-a3i/S12k', '703bc34aaf41c14d'],
  ['B24/S35H', '90c89906cb86eeb1'],
  ['B13/S012V', 'd16ebb44b5e4b590'],
])('coloured soups under %s come out as they always have', (rule, digest) => {
  expect(digestOfSoups(rule)).toBe(digest);
});
