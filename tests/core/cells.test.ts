import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, populationOf, stateAt } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { keepStatesBelow } from '../../src/core/cells/states.ts';
import { contains } from '../../src/core/geometry/box.ts';
import { listOf, picture } from '../support/picture.ts';

const coordinate = fc.bigInt(-100n, 100n);
const someCells = fc.uniqueArray(
  fc.record({ x: coordinate, y: coordinate, state: fc.integer({ min: 1, max: 255 }) }),
  { minLength: 1, selector: ({ x, y }) => `${x},${y}` },
);

test('cells keep their places and states, inside a tight box', () => {
  fc.assert(
    fc.property(someCells, (list) => {
      const cells = cellsOf(list);
      const [xs, ys] = ['x', 'y'].map((axis) => list.map((cell) => Number(cell[axis])));
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      const box = [x, y, Math.max(...xs) - x + 1, Math.max(...ys) - y + 1];
      expect(Object.values(boundsOf(cells))).toEqual(box.map(BigInt));
      expect(populationOf(cells)).toBe(BigInt(list.length));
      expect(list.map((cell) => stateAt(cells, cell))).toEqual(list.map(({ state }) => state));
    }),
  );
});

test('fewer states keep exactly the cells that have one of them', () => {
  fc.assert(
    fc.property(someCells, fc.integer({ min: 2, max: 256 }), (list, states) => {
      const kept = cellsOf(list.filter(({ state }) => state < states));
      expect(listOf(keepStatesBelow(states, cellsOf(list)))).toEqual(listOf(kept));
    }),
  );
});

test('cropping keeps exactly the cells in the box', () => {
  const side = fc.bigInt(0n, 150n);
  const boxes = fc.record({ x: coordinate, y: coordinate, width: side, height: side });
  fc.assert(
    fc.property(someCells, boxes, (list, box) => {
      const inside = cellsOf(list.filter((cell) => contains(box, cell)));
      expect(listOf(crop(cellsOf(list), box))).toEqual(listOf(inside));
    }),
  );
});

test('a tree of 4^60 shared blocks is counted, measured and cropped without listing them', () => {
  let cells = picture`o`;
  for (let step = 0; step < 60; step++) {
    cells = { ...cells, root: Array(4).fill(cells.root), level: cells.level + 1 };
  }
  expect(populationOf(cells)).toBe(4n ** 60n);
  expect(boundsOf(cells).width).toBe(2n ** 65n - 31n);
  expect(populationOf(crop(cells, { x: 1n, y: 0n, width: 2n ** 65n, height: 1n }))).toBe(
    2n ** 60n - 1n,
  );
});
