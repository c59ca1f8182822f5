import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { shapeOf } from '../../src/analysis/shape.ts';
import { LIFE } from '../../src/core/rules/life.ts';
import { soupPattern } from '../../src/search/soups.ts';

const cellsOf = (symmetry) =>
  shapeOf(soupPattern({ rule: LIFE, seed: 'né_', symmetry }, 7).cells, { x: 0n, y: 0n });
const places = (cells) => new Set(cells.map(({ x, y }) => `${x},${y}`));

const BITS = [...createHash('sha256').update('né_7').digest()].flatMap((byte) =>
  [...byte.toString(2).padStart(8, '0')].map(Number),
);
const laidOut = (width) =>
  BITS.flatMap((bit, at) => (bit ? [{ x: at % width, y: Math.floor(at / width) }] : []));

test.each([
  ['C1', 16],
  ['8x32', 32],
  ['4x64', 64],
  ['2x128', 128],
  ['1x256', 256],
])('a soup of %s is the bits of its hash, in rows of %i', (symmetry, width) =>
  expect(places(cellsOf(symmetry))).toEqual(places(laidOut(width))),
);

// prettier-ignore
const MOVES = {
  C2_1: [(x, y) => [-x, -y]],
  C2_2: [(x, y) => [-1 - x, -y]],
  C2_4: [(x, y) => [-1 - x, -1 - y]],
  C4_1: [(x, y) => [y, -x]],
  C4_4: [(x, y) => [y, -1 - x]],
  'D2_+1': [(x, y) => [x, -y]],
  'D2_+2': [(x, y) => [x, -1 - y]],
  D2_x: [(x, y) => [y, x]],
  'D4_+1': [(x, y) => [x, -y], (x, y) => [-x, y]],
  'D4_+2': [(x, y) => [x, -y], (x, y) => [-1 - x, y]],
  'D4_+4': [(x, y) => [x, -1 - y], (x, y) => [-1 - x, y]],
  D4_x1: [(x, y) => [y, x], (x, y) => [-y, -x]],
  D4_x4: [(x, y) => [y, x], (x, y) => [-1 - y, -1 - x]],
  D8_1: [(x, y) => [y, x], (x, y) => [-x, y]],
  D8_4: [(x, y) => [y, x], (x, y) => [-1 - x, y]],
};

test.each(Object.keys(MOVES))('a soup of %s has that symmetry, and is made of its hash', (name) => {
  const cells = cellsOf(name);
  for (const move of MOVES[name]) {
    expect(new Set(cells.map(({ x, y }) => move(x, y).join()))).toEqual(places(cells));
  }
  const inFirstEighth = ({ x, y }) => x >= y && y > 0;
  expect(places(cells.filter(inFirstEighth))).toEqual(places(laidOut(16).filter(inFirstEighth)));
});
