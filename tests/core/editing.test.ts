import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { eachCell, moveCells, populationOf } from '../../src/core/cells/cells.ts';
import { erase } from '../../src/core/cells/crop.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { orientPiece, pieceOf, pushOnBoard } from '../../src/core/cells/piece.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { boxBetween, contains } from '../../src/core/geometry/box.ts';
import { TURN_RIGHT } from '../../src/core/geometry/orientation.ts';
import { imagesOf, SYMMETRIES } from '../../src/core/geometry/symmetry.ts';
import { symmetricSoup } from '../../src/core/geometry/symmetric-soup.ts';
import { plane } from '../../src/core/geometry/topology.ts';
import { listOf, picture } from '../support/picture.ts';

const coordinate = fc.oneof(fc.bigInt(-3n, 3n), fc.bigInt(-200n, 200n));
const point = fc.record({ x: coordinate, y: coordinate });
const cell = fc.record({ x: coordinate, y: coordinate, state: fc.integer({ min: 1, max: 5 }) });
const someCells = fc.array(cell, { maxLength: 40 }).map(cellsOf);

/** 2^80 cells, in a tree of one square for each level. */
function vastField() {
  let root = new Uint32Array(32).fill(-1);
  for (let level = 5; level < 40; level++) root = [root, root, root, root];
  return { root, level: 40, x: 0n, y: 0n };
}

test('an overlay is the same as setting the upper cells one by one', () => {
  fc.assert(
    fc.property(someCells, someCells, (under, over) => {
      const oneByOne = cellsOf([...eachCell(under), ...eachCell(over)]);
      expect(listOf(overlay(under, over))).toEqual(listOf(oneByOne));
    }),
  );
});

test('erasing leaves the cells outside the box', () => {
  fc.assert(
    fc.property(someCells, point, point, (cells, a, b) => {
      const outside = [...eachCell(cells)].filter((at) => !contains(boxBetween(a, b), at));
      expect(listOf(erase(cells, boxBetween(a, b)))).toEqual(listOf(cellsOf(outside)));
    }),
  );
});

test('erasing and overlaying work on more cells than could be listed', () => {
  const field = vastField();
  const holed = erase(field, { x: 7n, y: 9n, width: 2n ** 30n, height: 3n });
  expect(populationOf(holed)).toBe(2n ** 80n - 3n * 2n ** 30n);
  expect(populationOf(overlay(field, moveCells(field, -1n, 0n)))).toBe(2n ** 80n + 2n ** 40n);
});

test('four turns bring a piece back to where it was', () => {
  fc.assert(
    fc.property(someCells, (cells) => {
      const turned = [1, 2, 3, 4].reduce((piece) => orientPiece(piece, TURN_RIGHT), pieceOf(cells));
      expect(listOf(turned.cells)).toEqual(listOf(cells));
    }),
  );
});

test('a piece that hangs over the edge is pushed onto the board', () => {
  const pushed = pushOnBoard(pieceOf(moveCells(picture`ooo`, 4n, -9n)), plane(10, 10));
  expect(listOf(pushed.cells)).toEqual(['2,-5=1', '3,-5=1', '4,-5=1']);
});

describe('symmetry', () => {
  const centre = { x: 10n, y: -4n };

  test('a mirror runs through a cell, or between two', () => {
    const reflected = (onCell) =>
      imagesOf({ x: 12n, y: 0n }, { kind: 'mirror', centre, onCell })[1];
    expect(reflected(true)).toEqual({ x: 8n, y: 0n });
    expect(reflected(false)).toEqual({ x: 7n, y: 0n });
  });

  const cases = Object.keys(SYMMETRIES).flatMap((kind) => [
    { kind, centre, onCell: true },
    { kind, centre, onCell: false },
  ]);
  test.each(cases)('a $kind soup is its own reflection (on a cell: $onCell)', (symmetry) => {
    const box = { x: -20n, y: -40n, width: 61n, height: 70n };
    const [cells, full] = [0.3, 1].map((part) =>
      symmetricSoup(box, part, seededRandom(1), symmetry),
    );
    const images = [...eachCell(cells)].flatMap((at) => imagesOf(at, symmetry));
    expect(listOf(cellsOf(images.map((at) => ({ ...at, state: 1 }))))).toEqual(listOf(cells));
    expect(images.every((at) => contains(box, at))).toBe(true);
    expect(populationOf(full)).toBeGreaterThanOrEqual(60n * 60n);
    expect(Number(populationOf(cells)) / Number(populationOf(full))).toBeCloseTo(0.3, 1);
  });
});
