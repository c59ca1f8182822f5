import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, moveCells } from '../../src/core/cells/cells.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { plane, torus, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { LIFE, parseRule, parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { lossesIn, lossesOf } from '../../src/world/losses.ts';
import { builds } from '../support/engines.ts';
import { gunPattern } from '../support/gun.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

const createEngine = await nodeEngines();
const GUN = moveCells(gunPattern().cells, 18n, 4n);
const GLIDER = picture`.o. ..o ooo`;
const FAR = 10n ** 30n;

function resized(parts, topology) {
  const world = new LocalWorld(createPattern(parts), createEngine);
  world.apply({ type: 'reshape', topology });
  return world;
}

const cornerOf = (world) => [world.bounds().x, world.bounds().y].map(Number);
const populationOf = (world) => Number(world.status().population);

test('a gun whose corner is at 0,0 lies whole in the middle of a board of 50', () => {
  const world = resized({ cells: GUN }, plane(50, 50));
  expect(drawingOf(world.pattern().cells)).toBe(drawingOf(GUN));
  expect(cornerOf(world)).toEqual([-18, -4]);
});

test('cells come to the board from any distance, and undo takes them back there', () => {
  const cells = moveCells(GLIDER, FAR, -FAR);
  const world = resized({ cells }, torus(3, 3));
  expect(listOf(world.pattern().cells)).toEqual(listOf(moveCells(GLIDER, -1n, -1n)));
  world.apply({ type: 'undo' });
  expect(listOf(world.pattern().cells)).toEqual(listOf(cells));
});

test('winding back across a resize and on again puts the cells in the same place', () => {
  const world = new LocalWorld(createPattern({ cells: moveCells(GLIDER, 500n, 0n) }), createEngine);
  const goTo = (generation) => {
    world.apply({ type: 'goTo', generation });
    world.work(Infinity);
    return listOf(world.pattern().cells);
  };
  goTo(4n);
  world.apply({ type: 'reshape', topology: torus(20, 20) });
  const later = goTo(8n);
  goTo(0n);
  expect(cornerOf(world)).toEqual([500, 0]);
  expect(goTo(8n)).toEqual(later);
  expect(later).toHaveLength(5);
});

test.each([
  ['other edges', plane(20, 20), torus(20, 20), [5, 6]],
  ['a larger board', plane(20, 20), plane(50, 50), [5, 6]],
  ['no edges', plane(20, 20), UNBOUNDED, [5, 6]],
  ['a narrower board', plane(20, 20), plane(10, 20), [-1, 6]],
  ['a tube', UNBOUNDED, torus(0, 30), [5, -1]],
  ['a tube that gets ends', torus(0, 30), torus(30, 30), [-1, 6]],
])('cells move only along a side that gets shorter: %s', (_, topology, to, corner) => {
  expect(cornerOf(resized({ cells: moveCells(GLIDER, 5n, 6n), topology }, to))).toEqual(corner);
});

test('a board goes to the gun, and not to the empty space between it and its glider', () => {
  const cells = overlay(GUN, moveCells(GLIDER, 9000n, 9000n));
  const world = resized({ cells }, plane(50, 50));
  expect(drawingOf(world.pattern().cells)).toBe(drawingOf(GUN));
  expect(cornerOf(world)).toEqual([-18, -4]);
});

test.each([60, 500, 4096])('a board of %i finds a crowd that strays have left', (side) => {
  const box = { x: 7007n, y: 7n, width: BigInt(Math.min(side, 1000) / 2), height: 30n };
  const crowd = soup(box, 0.5, seededRandom(1));
  const strays = Array.from({ length: 2000 }, (_, n) => ({
    x: BigInt(n + 1) * -9000n,
    y: 0n,
    state: 1,
  }));
  const world = resized({ cells: overlay(crowd, cellsOf(strays)) }, plane(side, side));
  expect(drawingOf(world.pattern().cells)).toBe(drawingOf(crowd));
});

test('a board keeps as many cells as it could anywhere, and says so beforehand', () => {
  const place = fc.integer({ min: 0, max: 24 });
  const side = fc.integer({ min: 3, max: 12 });
  const points = fc.uniqueArray(fc.tuple(place, place), { selector: String, maxLength: 30 });
  fc.assert(
    fc.property(points, side, side, (points, width, height) => {
      const heldAt = (left, top) =>
        points.filter(([x, y]) => x >= left && x < left + width && y >= top && y < top + height);
      const most = Math.max(
        0,
        ...points.flatMap(([x]) => points.map(([, y]) => heldAt(x, y).length)),
      );
      const cells = cellsOf(points.map(([x, y]) => ({ x: BigInt(x), y: BigInt(y), state: 1 })));
      const topology = plane(width, height);
      expect(populationOf(resized({ cells }, topology))).toBe(most);
      const { offBoard } = lossesOf({ topology }, createPattern({ cells }));
      expect(Number(offBoard)).toBe(points.length - most);
    }),
    { numRuns: 60 },
  );
});

test('a tree of more cells than could be listed is framed without listing them', () => {
  let cells = GLIDER;
  for (let level = cells.level + 1; level <= 60; level++) {
    cells = { ...cells, level, root: [cells.root, cells.root, cells.root, cells.root] };
  }
  const { population, offBoard } = lossesOf({ topology: plane(20, 20) }, createPattern({ cells }));
  expect(boundsOf(cells).width).toBeGreaterThan(2n ** 59n);
  expect(population - offBoard).toBe(5n);
});

test('History’s marks that do not fit are counted apart from its population', () => {
  const pattern = createPattern({ rule: parseRule('LifeHistory'), cells: picture`oo22.......o2` });
  expect(lossesOf({ topology: plane(5, 5) }, pattern)).toEqual({
    population: 3n,
    offBoard: 1n,
    stateless: 1n,
  });
});

test('a cell that is both off the board and in a lost state counts once', () => {
  const pattern = createPattern({ rule: parseRule('/2/3'), cells: picture`oo2.......2` });
  expect(lossesOf({ rule: LIFE }, pattern)).toMatchObject({ offBoard: 0n, stateless: 2n });
  expect(lossesOf({ rule: LIFE, topology: plane(5, 5) }, pattern)).toEqual({
    population: 4n,
    offBoard: 1n,
    stateless: 1n,
  });
});

test('a world tells its losses as its pattern does, and is not packed for a change that has none', () => {
  const choices = ['B3/S23', 'B2/S:T9,4', '/2/3:P12,0', '/2/5:T30,30', 'LifeHistory', 'WireWorld'];
  const rulestrings = [...choices, 'R9,C3,M1,S6..9,B7..8,NM'].map(parseRulestring);
  for (const from of rulestrings) {
    const cells = from.rule.states > 2 ? picture`oo2.......2` : picture`ooo.......o`;
    const world = new LocalWorld(createPattern({ ...from, cells }), builds.simd);
    for (const to of rulestrings.flatMap(({ rule, topology }) => [
      { rule },
      { topology },
      { rule, topology },
    ])) {
      expect(lossesIn(world, to)).toEqual(lossesOf(to, world.pattern()));
    }
    const pattern = vi.spyOn(world, 'pattern');
    lossesIn(world, { topology: UNBOUNDED });
    expect(pattern).not.toHaveBeenCalled();
  }
});
