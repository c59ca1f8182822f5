import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, eachCell } from '../../src/core/cells/cells.ts';
import {
  FLIP_X,
  ORIENTATIONS,
  orientBox,
  orientPoint,
  TURN_RIGHT,
} from '../../src/core/geometry/orientation.ts';
import { orient } from '../../src/core/geometry/orient-cells.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

const flag = picture`
  ooo
  2..`;

test('a turn to the right is clockwise', () => {
  expect(drawingOf(orient(flag, TURN_RIGHT))).toBe('2o\n.o\n.o');
});

test('a flip swaps left and right', () => {
  expect(drawingOf(orient(flag, FLIP_X))).toBe('ooo\n..2');
});

test('the eight orientations all differ', () => {
  expect(new Set(ORIENTATIONS.map((way) => drawingOf(orient(flag, way)))).size).toBe(8);
});

test('a tree turns as each of its cells does, and as its box does', () => {
  const coordinate = fc.bigInt(-150n, 150n);
  const cell = fc.record({ x: coordinate, y: coordinate, state: fc.integer({ min: 1, max: 5 }) });
  const cells = fc.array(cell, { minLength: 1, maxLength: 30 }).map(cellsOf);
  fc.assert(
    fc.property(cells, fc.constantFrom(...ORIENTATIONS), (before, way) => {
      const oneByOne = [...eachCell(before)].map((at) => ({ ...at, ...orientPoint(at, way) }));
      expect(listOf(orient(before, way))).toEqual(listOf(cellsOf(oneByOne)));
      expect(boundsOf(orient(before, way))).toEqual(orientBox(boundsOf(before), way));
    }),
  );
});
