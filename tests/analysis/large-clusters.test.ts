import { expect, test, vi } from 'vitest';
import { Cluster } from '../../src/analysis/cluster.ts';
import { MAX_CYCLE_CELLS } from '../../src/analysis/cycle.ts';
import { KnownClusters } from '../../src/analysis/known-clusters.ts';
import { PackedGrid } from '../../src/analysis/packed-grid.ts';
import { inReadingOrder } from '../../src/analysis/shape.ts';
import { visitBlocks } from '../../src/core/cells/cells.ts';
import { LIFE } from '../../src/core/rules/life.ts';
import { picture } from '../support/picture.ts';

// At the true size, each case would take seconds.
vi.mock('../../src/analysis/cycle.ts', async (original) => ({
  ...(await original()),
  MAX_CYCLE_CELLS: 2 ** 12,
}));

const LIMIT = 32;
/** Just too many to keep for that long. */
const BLOCKS = MAX_CYCLE_CELLS / LIMIT / 4;

/** A drawing, with a row of blocks below it, as one cluster. */
function takeApart(drawing, blocks = BLOCKS) {
  const row = 'oo..'.repeat(blocks);
  const grid = new PackedGrid(1);
  visitBlocks(picture(`${drawing} . . . . . ${row} ${row}`), { x: 0n, y: 0n }, grid.addCells);
  const cluster = new Cluster(grid, { ...LIFE, range: 4 });
  cluster.takeNext();
  return { shape: cluster.shape(), taken: new KnownClusters(LIFE).takeApartLarge(cluster, LIMIT) };
}

test('a large cluster is its objects, each in its present phase, and has their common period', () => {
  const { shape, taken } = takeApart(`
    ............o....o..
    ooo.......oo.oooo.oo
    ............o....o..`);
  const periods = taken.objects.map(({ period }) => period).sort((a, b) => b - a);
  expect(periods).toEqual([15, 2, ...Array(BLOCKS).fill(1)]);
  expect(taken.track).toMatchObject({ period: 30, speedX: 0, speedY: 0 });
  expect(inReadingOrder(taken.objects.flatMap(({ phases }) => phases[0]))).toEqual(shape);
});

test.for([
  ['a glider leaves it', 'ooo o.. .o.'],
  ['a part of it has yet to settle', 'oo o.'],
  ['it is small enough to be run whole', 'ooo', 2],
])('a cluster is not taken apart if %s', ([, drawing, blocks]) => {
  expect(takeApart(drawing, blocks).taken).toBeUndefined();
});
