import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, eachCell, hasCells } from '../../src/core/cells/cells.ts';
import { packTree } from '../../src/core/cells/packed-cells.ts';
import { packedOf, unpackCells } from '../../src/core/cells/packed-tree.ts';
import { RowBuilder } from '../../src/core/cells/row-builder.ts';

const listOf = (cells) => [...eachCell(cells)].map(({ x, y }) => `${x},${y}`).sort();

/** Mostly within a few blocks, and at times further than 32 bits can count. */
const gap = fc.oneof(
  { arbitrary: fc.nat(100), weight: 8 },
  { arbitrary: fc.nat(100_000), weight: 1 },
  { arbitrary: fc.integer({ min: 0, max: 2 ** 42 }), weight: 1 },
);
const rows = fc.array(
  fc.tuple(gap, fc.array(fc.tuple(gap, fc.integer({ min: 1, max: 70 })), { maxLength: 5 })),
  { maxLength: 12 },
);

test('runs that come row by row give the cells that they give in any order', () => {
  fc.assert(
    fc.property(rows, (rows) => {
      const [byRows, anyOrder] = [new RowBuilder(), new CellsBuilder()];
      let y = 0;
      for (const [down, runs] of rows) {
        y += down;
        let x = 0;
        for (const [across, length] of runs) {
          for (const builder of [byRows, anyOrder]) builder.setRun(x + across, y, length);
          x += across + length;
        }
      }
      const [built, expected] = [byRows.build(), anyOrder.build()];
      expect(boundsOf(built)).toEqual(boundsOf(expected));
      expect(listOf(built)).toEqual(listOf(expected));
      // Neither builder's words are checked, so what it says of them must be what a check finds.
      for (const cells of [built, expected].filter(hasCells)) {
        expect(packedOf(cells)).toEqual(packedOf(unpackCells(packTree(cells), cells)));
      }
    }),
    { numRuns: 150 },
  );
});

test('many runs at once may cross from one block to the next', () => {
  const builder = new RowBuilder();
  builder.setRuns(Int32Array.of(1, 40, 1, 31, 40, 2));
  expect(listOf(builder.build())).toEqual(['1,40', '31,40', '32,40']);
});

test('an empty list of runs adds nothing, whether or not cells came before it', () => {
  const [empty, single] = [new RowBuilder(), new RowBuilder()];
  single.setRun(70, 40, 1);
  for (const builder of [empty, single]) builder.setRuns(new Int32Array());
  expect(hasCells(empty.build())).toBe(false);
  expect(listOf(single.build())).toEqual(['70,40']);
});
