import { describe, expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { packTree } from '../../src/core/cells/packed-cells.ts';
import { unpackCells } from '../../src/core/cells/packed-tree.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { readPattern } from '../../src/formats/read.ts';
import { builds } from '../support/engines.ts';

const sparse = soup({ x: -90n, y: 7n, width: 2000n, height: 900n }, 0.002, seededRandom(1));
const block = Uint32Array.from({ length: 32 }, (_, row) => row);
const quarters = [block, null, block, block];
const repeated = { root: [quarters, quarters, null, quarters], level: 7 };

const of = (cells) => createPattern({ cells });
const read = (text) => readPattern(text).pattern;
/** Many blocks, of which neighbours need different numbers of planes. */
const mixed = (rule, [low, high]) =>
  read(`x = 0, y = 0, rule = ${rule}\n${`${`${high}32.${low}30.`.repeat(9)}32$`.repeat(30)}A!`);

describe.each(Object.keys(builds))('tiles (%s)', (build) => {
  test.each([
    ['a sparse soup', of(moveCells(sparse, 3n, -1000n))],
    ['a single block', read('bo$2bo$3o!')],
    ['shared squares', of(unpackCells(packTree(repeated), { x: 1n, y: 2n }))],
    ['cells 2^35 apart', read(`o${2 ** 35}bo$o!`)],
    ['256 states', mixed('345/2/256', ['A', 'yO'])],
    ['LifeHistory', mixed('LifeHistory', ['A', 'F'])],
    ['WireWorld', mixed('WireWorld', ['A', 'C'])],
  ])('take the blocks of %s at their places', (_, pattern) => {
    const engine = builds[build](pattern, { engine: 'tiles' });
    expect(engine.population()).toBeGreaterThan(0n);
    expect(sameCells(engine.snapshot(), pattern.cells)).toBe(true);
  });
});
