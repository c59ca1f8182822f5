import { serialize } from 'node:v8';
import { afterEach, expect, test, vi } from 'vitest';
import { BlockPool } from '../../src/core/cells/block-pool.ts';
import { CellsBuilder, cellsOf } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, countBlocks, moveCells, populationOf } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { packTree } from '../../src/core/cells/packed-cells.ts';
import { unpackCells } from '../../src/core/cells/packed-tree.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { readPattern } from '../../src/formats/read.ts';
import { listOf } from '../support/picture.ts';
import { opened, saveOf, toggle, worldOf } from '../support/worlds.ts';

afterEach(() => vi.restoreAllMocks());

const ORIGIN = { x: 0n, y: 0n };
const square = (side) => ({ ...ORIGIN, width: side, height: side });

test('packed cells answer as their plain copy does', () => {
  const cells = moveCells(soup(square(300n), 0.002, seededRandom(1)), -77n, 2n ** 70n);
  const plain = structuredClone(cells);
  expect(Object.keys(plain)).toEqual(['root', 'level', 'x', 'y']);
  for (const ask of [boundsOf, countBlocks, populationOf, listOf]) {
    expect(ask(cells)).toEqual(ask(plain));
  }
});

test.each(['tiles', 'hashlife'])(
  'on %s, no object is made for a block from a file to a save and back',
  (choice) => {
    const take = vi.spyOn(BlockPool.prototype, 'take');
    const world = worldOf(readPattern('x = 0, y = 0\nb2o$2o$bo99$200b3o!').pattern);
    world.apply({ type: 'engine', choice });
    for (const command of [{ type: 'step' }, toggle(9, 9)]) {
      world.apply(command);
      world.work(Infinity);
    }
    const again = opened(saveOf(world));
    again.apply({ type: 'undo' });
    expect(again.status()).toMatchObject({ generation: 1n, population: 9n });
    expect(take).not.toHaveBeenCalled();
    expect(listOf(again.pattern().cells)).toHaveLength(9);
    expect(take).toHaveBeenCalled();
  },
);

test('an engine packs equal blocks once', () => {
  const cells = Array.from({ length: 64 }, (_, at) => ({ x: 32n * BigInt(at), y: 0n, state: 1 }));
  // One block, and one square of quarters for each of the six levels above it.
  expect(packTree(worldOf({ cells: cellsOf(cells) }).pattern().cells)).toHaveLength(33 + 6 * 5);
});

test('a block that is emptied, or given more planes, leaves nothing behind', () => {
  const builder = new CellsBuilder();
  builder.set(0, 0);
  builder.set(1, 0, 5);
  builder.set(99, 0);
  builder.set(99, 0, 0);
  const cells = builder.build();
  expect(listOf(cells)).toEqual(
    listOf(
      cellsOf([
        { x: 1n, y: 0n, state: 5 },
        { ...ORIGIN, state: 1 },
      ]),
    ),
  );
  expect(packTree(cells)).toHaveLength(1 + 4 * 32);
});

test('a piece that is posted does not take all of its world along', () => {
  const cells = soup(square(1500n), 0.01, seededRandom(1));
  expect(serialize(crop(cells, square(64n))).length).toBeLessThan(packTree(cells).byteLength / 4);
});

const BLOCK = [1, ...Array(32).fill(1)];

test.each([
  ['cut short', BLOCK.slice(0, -1)],
  ['with too many planes', [10, ...Array(320).fill(1)]],
  ['with a square of nothing', [...BLOCK, 0, 0, 0, 0, 0]],
  ['with a square in itself', [...BLOCK, 0, 1, 2, 0, 0]],
  ['with a part that comes later', [0, 2, 0, 0, 0, ...BLOCK]],
  ['with parts of two sizes', [...BLOCK, 0, 1, 0, 0, 0, 0, 1, 2, 0, 0]],
])('words %s are refused', (_, words) => {
  expect(() => unpackCells(Uint32Array.from(words), ORIGIN)).toThrow('its cells are damaged');
});
