import { describe, expect, test } from 'vitest';
import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { moveCells } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { builds } from '../support/engines.ts';
import { GLIDER } from '../support/known-patterns.ts';
import { at } from '../support/worlds.ts';

/** R-pentominoes, one to a tile. */
function field(rule, across, down) {
  const builder = new CellsBuilder();
  for (let place = 0; place < across * down; place++) {
    const [x, y] = [32 * (place % across), 128 * Math.floor(place / across)];
    for (const cell of [1, 2, 3, 4, 7]) builder.set(x + (cell % 3), y + Math.floor(cell / 3));
  }
  return createPattern({ cells: builder.build(), ...parseRulestring(rule) });
}

describe.each(Object.keys(builds))('%s tiles', (build) => {
  test.each([
    ['B3/S23', 200, 100],
    ['B2/S/C3', 200, 100],
    ['WireWorld', 50, 30],
  ])('put a large generation of %s down halfway, and can be edited there', (rule, across, down) => {
    const pattern = field(rule, across, down);
    const tiles = builds[build](pattern, { engine: 'tiles' });
    const oracle = builds[build](pattern, { engine: 'hashlife' });
    const random = seededRandom(across);
    const anyOf = (count) => Math.floor(random() * count);

    for (let generation = 0; generation < 4; generation++) {
      const cells = Array.from({ length: 40 }, () => ({
        ...at(32 * anyOf(across) + anyOf(3), 128 * anyOf(down) + anyOf(3)),
        state: anyOf(2),
      }));
      const halfway = tiles.advance(1n, 0) === 0n;
      // WireWorld's cells soon come to rest.
      if (generation < 2) expect(halfway).toBe(true);
      if (!halfway) oracle.advance(1n);
      expect(tiles.population()).toBe(oracle.population());
      for (const engine of [tiles, oracle]) {
        if (generation !== 2) engine.edit(cells);
        engine.advance(1n);
      }
    }
    for (const engine of [tiles, oracle]) engine.advance(3n);
    expect(sameCells(tiles.snapshot(), oracle.snapshot())).toBe(true);
  });
});

test.each([
  ['tiles', 'B3/S23'],
  ['hashlife', 'B3/S23'],
  ['tiles', 'R2,C0,M1,S6..9,B7..8,NM'],
])('%s packs %s in slices, and anew after any change', (name, rule) => {
  const area = { ...at(0, 0), width: 1500n, height: 1500n };
  const pattern = createPattern({
    ...parseRulestring(rule),
    cells: soup(area, 0.2, seededRandom(1)),
  });
  const [sliced, whole] = [0, 1].map(() => builds.simd(pattern, { engine: name }));
  const changes = [
    (engine) => engine.edit([{ ...at(-1, -1), state: 1 }]),
    (engine) => engine.place(GLIDER),
    (engine) => engine.advance(1n),
    (engine) => engine.load(pattern.cells, 0n),
  ];
  for (const change of changes) {
    change(whole);
    expect(sliced.prepareSnapshot(0)).toBe(false);
    change(sliced);
    expect(sliced.prepareSnapshot(0)).toBe(false);
    expect(sameCells(sliced.snapshot(), whole.snapshot())).toBe(true);
    expect(sliced.prepareSnapshot(0)).toBe(true);
    sliced.edit([{ ...at(-9, -9), state: 0 }]);
  }
});

describe('auto', () => {
  const SOUP = soup({ ...at(0, 0), width: 3000n, height: 3000n }, 0.01, seededRandom(1));

  /** Advances a slice at a time, and gives how many it took for the engine to change. */
  function slicesToMove(engine, most) {
    const { name } = engine;
    let slices = 0;
    for (; slices < most && engine.name === name; slices++) engine.advance(2n ** 30n, 0);
    return slices;
  }

  test('packs its cells for a move in slices, and loads them in slices too', () => {
    const [unpacked, packed] = [0, 1].map(() => builds.simd(createPattern({ cells: SOUP })));
    packed.prepareSnapshot(Infinity);
    const [both, loading] = [unpacked, packed].map((engine) => slicesToMove(engine, 1000));
    expect([unpacked.name, packed.name]).toEqual(['hashlife', 'hashlife']);
    expect(loading).toBeGreaterThan(3);
    expect(both).toBeGreaterThan(loading + 3);
  });

  test.each([
    ['a tap', (engine) => engine.edit([{ ...at(-5, -5), state: 1 }])],
    ['a stamp', (engine) => engine.place(GLIDER, { ...at(0, 0), width: 99n, height: 99n })],
    ['a load', (engine) => engine.load(moveCells(SOUP, 7n, 0n), 5n)],
  ])('keeps %s that comes halfway through a move', (_, change) => {
    const pattern = createPattern({ cells: SOUP });
    const [auto, tiles] = ['auto', 'tiles'].map((engine) => builds.simd(pattern, { engine }));
    auto.prepareSnapshot(Infinity);
    slicesToMove(auto, 2);
    expect([auto.name, auto.generation]).toEqual(['tiles', 0n]);
    for (const engine of [auto, tiles]) change(engine);
    slicesToMove(auto, 1000);
    expect(auto.name).toBe('hashlife');
    tiles.advance(auto.generation - tiles.generation);
    expect(sameCells(auto.snapshot(), tiles.snapshot())).toBe(true);
  });

  test.each([
    [true, 'tiles'],
    [false, 'hashlife'],
  ])('with memory tight (%s), runs many distinct blocks on %s', (tight, name) => {
    const engine = builds.simd(createPattern({ cells: SOUP }), { tight, memory: 8 });
    slicesToMove(engine, 60);
    expect(engine.name).toBe(name);
  });
});
