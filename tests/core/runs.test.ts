import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { realign } from '../../src/core/cells/realign.ts';
import { runsOf } from '../../src/core/cells/runs.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { picture } from '../support/picture.ts';

test('runs come in reading order, joined across blocks and split by state', () => {
  const cells = picture(`.${'o'.repeat(70)}22 3`);
  expect([...runsOf(cells, { x: 0n, y: -5n })]).toEqual([
    { x: 1, y: 5, length: 70, state: 1 },
    { x: 71, y: 5, length: 2, state: 2 },
    { x: 0, y: 6, length: 1, state: 3 },
  ]);
});

test('cells are the same in any tree, and differ by any place or state', () => {
  const cells = picture`o2 .o`;
  expect(sameCells(cells, realign(cells, { x: -31n, y: -63n }, 7))).toBe(true);
  for (const other of [picture`oo .o`, picture`o2`, picture`o2 .o o`, moveCells(cells, 0n, 1n)]) {
    expect(sameCells(cells, other)).toBe(false);
  }
});
