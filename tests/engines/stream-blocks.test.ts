import { expect, test } from 'vitest';
import { moveCells, visitBlocks } from '../../src/core/cells/cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { packTree } from '../../src/core/cells/packed-cells.ts';
import { unpackCells } from '../../src/core/cells/packed-tree.ts';
import { streamBlocks } from '../../src/engines/tiles/stream-blocks.ts';
import { readPattern } from '../../src/formats/read.ts';

const sparse = soup({ x: -90n, y: 7n, width: 700n, height: 300n }, 0.002, seededRandom(1));
const block = Uint32Array.from({ length: 32 }, (_, row) => row);
const quarters = [block, null, block, block];
const repeated = { root: [quarters, quarters, null, quarters], level: 7 };

function visited(visit, cells) {
  const blocks = [];
  visit(cells, { x: 5n, y: -64n }, (rows, x, y) => blocks.push(`${x},${y}: ${rows}`));
  return blocks.sort();
}

test.each([
  ['a sparse soup', moveCells(sparse, 3n, -1000n)],
  ['a single block', readPattern('bo$2bo$3o!').pattern.cells],
  ['shared squares', unpackCells(packTree(repeated), { x: 1n, y: 2n })],
  ['cells 2^35 apart', readPattern(`o${2 ** 35}bo$o!`).pattern.cells],
])('streaming visits the blocks of %s at their places', (_, cells) => {
  const expected = visited(visitBlocks, cells);
  expect(expected).not.toEqual([]);
  expect(visited(streamBlocks, cells)).toEqual(expected);
});
