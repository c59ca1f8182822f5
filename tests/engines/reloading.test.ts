// Whatever an engine holds, it loads again under the same budget.
import { describe, expect, test, vi } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { eachCell, moveCells, NO_CELLS } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { encodePattern } from '../../src/storage/save-format.ts';
import { decodePattern } from '../../src/storage/world-reader.ts';
import { builds } from '../support/engines.ts';

const OUTGROWN = /outgrown its memory budget/;

function stopped(create, rule, options) {
  const { pattern } = readPattern(`x = 6, y = 4, rule = ${rule}\nob2obo$2o2bo$bob3o$3obo!`);
  const engine = create(pattern, options);
  expect(() => engine.advance(5000n)).toThrow(OUTGROWN);
  return { engine, held: { ...pattern, cells: engine.snapshot(), generation: engine.generation } };
}

const ROUTES = [
  (pattern) => decodePattern(encodePattern(pattern)),
  (pattern) => readPattern(writePattern(pattern, 'rle')).pattern,
  (pattern) => readPattern(writePattern(pattern, 'macrocell')).pattern,
];

describe.each([
  ['B2/S:P100000,100000', 'auto', 0.25],
  ['B2/S:T100000,100000', 'auto', 0.25],
  ['B2/S:T0,300', 'auto', 0.25],
  ['B2/S0/3:P100000,100000', 'auto', 0.25],
  ['B2/S', 'tiles', 0.25],
  ['B2/S', 'hashlife', 0.25],
  ['B23/S23/3', 'auto', 0.25],
])('%s, stopped on %s by a budget of %d MB', (rule, name, memory) => {
  const options = { engine: name, memory };

  test.each(['simd', 'scalar'])('in the %s build, opens from a save or a file', (build) => {
    const { held } = stopped(builds[build], rule, options);
    for (const pattern of ROUTES.map((route) => route(held))) {
      expect(sameCells(builds[build](pattern, options).snapshot(), held.cells)).toBe(true);
    }
  });

  test('keeps its cells when asked to go on, and can lose one', () => {
    const { engine, held } = stopped(builds.simd, rule, options);
    expect(() => engine.advance(5000n)).toThrow(OUTGROWN);
    const unlimited = builds.simd(held, { engine: 'tiles' });
    unlimited.advance(engine.generation - held.generation);
    const [cell] = eachCell(unlimited.snapshot());
    for (const each of [engine, unlimited]) each.edit([{ ...cell, state: 0 }]);
    expect(sameCells(engine.snapshot(), unlimited.snapshot())).toBe(true);
  });
});

test('a save that a budget of 2 MB stopped opens under that budget', () => {
  const { held } = stopped(builds.simd, 'B2/S:P100000,100000', { memory: 2 });
  const engine = builds.simd(decodePattern(encodePattern(held)), { memory: 2 });
  expect(sameCells(engine.snapshot(), held.cells)).toBe(true);
});

test('cells with no room to step run again once enough of them are gone', () => {
  // A lone cell in the corner of a tile wakes three more tiles.
  const corners = Array.from({ length: 150 }, (_, at) => ({ x: 64n * BigInt(at), y: 0n }));
  const blinker = [9n, 10n, 11n].map((x) => ({ x, y: 60n, state: 1 }));
  const cells = cellsOf([...corners.map((at) => ({ ...at, state: 1 })), ...blinker]);
  const pattern = createPattern({ ...parseRulestring('B3/S23:P100000,100000'), cells });
  const engine = builds.simd(pattern, { memory: 0.25 });

  expect(() => engine.advance(1n)).toThrow(OUTGROWN);
  expect(sameCells(engine.snapshot(), cells)).toBe(true);
  engine.edit(corners.map((at) => ({ ...at, state: 0 })));
  engine.advance(1n);
  expect(engine.bounds()).toEqual({ x: 10n, y: 59n, width: 1n, height: 3n });
});

test('HashLife loads cells that fit only in place of those that it holds', () => {
  const box = { x: 0n, y: 0n, width: 1100n, height: 1100n };
  const [first, second] = [1, 2].map((seed) => soup(box, 0.4, seededRandom(seed)));
  const engine = builds.simd(createPattern({ cells: first }), { engine: 'hashlife', memory: 0.5 });
  engine.load(second, 0n);
  expect(sameCells(engine.snapshot(), second)).toBe(true);
});

describe('a Macrocell that is too deep', () => {
  function filledTo(level) {
    const nodes = Array.from(
      { length: level - 3 },
      (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`,
    );
    return readPattern(['[M2]', '**$**$', ...nodes].join('\n')).pattern;
  }

  test.each([
    ['auto', 1024, /at most 2\^1023 cells wide/],
    ['auto', 1023, /at most 2\^1023 cells wide/],
    ['hashlife', 1024, /at most 2\^1023 cells wide/],
    ['tiles', 60, /at most 2\^36 apart/],
  ])('for %s, at level %d, is refused for its width', (engine, level, cause) => {
    const run = () => builds.simd(filledTo(level), { engine }).advance(1n);
    expect(run).toThrow(LimitError);
    expect(run).toThrow(cause);
  });
});

test('tiles that the budget stopped refuse at once, until cells are erased', () => {
  const { engine } = stopped(builds.simd, 'B2/S', { engine: 'tiles', memory: 0.25 });
  const { generation } = engine;
  const snapshot = vi.spyOn(engine.store, 'snapshot');
  expect(() => engine.advance(1n)).toThrow(OUTGROWN);
  expect(snapshot).not.toHaveBeenCalled();

  engine.edit([...eachCell(engine.snapshot())].map((cell) => ({ ...cell, state: 0 })));
  engine.advance(1n);
  expect(engine.generation).toBe(generation + 1n);
});

test('tiles that the budget stopped take a few cells anywhere, and refuse again, without packing', () => {
  const { engine } = stopped(builds.simd, 'B2/S', { engine: 'tiles', memory: 2 });
  const population = engine.population();
  const snapshot = vi.spyOn(engine.store, 'snapshot');
  engine.edit([1n, 2n, 3n].map((far) => ({ x: far * 100_000n, y: 0n, state: 1 })));
  expect(() => engine.advance(1n)).toThrow(OUTGROWN);
  expect(engine.population()).toBe(population + 3n);
  expect(snapshot).not.toHaveBeenCalled();
});

test('tiles that have emptied are used again, when it is an edit that runs out of room', () => {
  const lone = (y) =>
    Array.from({ length: 150 }, (_, at) => ({ x: 64n * BigInt(at) + 9n, y, state: 1 }));
  const pattern = createPattern(parseRulestring('B3/S23:P100000,100000'));
  const engine = builds.simd(pattern, { memory: 0.25 });
  engine.edit(lone(9n));
  engine.advance(2n);
  engine.edit(lone(1033n));
  expect(engine.population()).toBe(150n);
  engine.advance(1n);
  expect(engine.population()).toBe(0n);
});

test('tiles go back to a snapshot of their own without packing the present', () => {
  const { pattern } = readPattern('x = 6, y = 4, rule = B2/S\nob2obo$2o2bo$bob3o$3obo!');
  const engine = builds.simd(pattern, { engine: 'tiles', memory: 0.25 });
  engine.advance(300n);
  const kept = engine.snapshot();
  expect(() => engine.advance(5000n)).toThrow(OUTGROWN);
  const snapshot = vi.spyOn(engine.store, 'snapshot');
  engine.load(kept, 300n);
  expect(snapshot).not.toHaveBeenCalled();
  expect(sameCells(engine.snapshot(), kept)).toBe(true);

  const far = moveCells(kept, 2n ** 50n + 1n, 0n);
  engine.load(far, 300n);
  expect(sameCells(engine.snapshot(), far)).toBe(true);
});

test('tiles that ran out of room at the edge of a board run other cells rightly', () => {
  const rulestring = parseRulestring('B2/S:P0,700');
  const seeded = (seed, width) =>
    soup({ x: 0n, y: -350n, width, height: 700n }, 0.3, seededRandom(seed));
  for (let seed = 1; seed <= 12; seed++) {
    const options = { engine: 'tiles', memory: 0.1 + seed / 100 };
    const engine = builds.simd(createPattern({ ...rulestring, cells: seeded(seed, 9n) }), options);
    expect(() => engine.advance(5000n)).toThrow(OUTGROWN);
    const cells = seeded(seed, 100n);
    engine.load(cells, engine.generation);
    const fresh = builds.simd(
      createPattern({ ...rulestring, cells, generation: engine.generation }),
    );
    for (const each of [engine, fresh]) each.advance(5n);
    expect(sameCells(engine.snapshot(), fresh.snapshot())).toBe(true);
  }
});

test('auto goes back to tiles once the stamp that was too much for them is erased', () => {
  const chaos = soup({ x: 0n, y: 0n, width: 200n, height: 200n }, 0.3, seededRandom(1));
  const pattern = createPattern({ ...parseRulestring('B2/S'), cells: chaos });
  const engine = builds.simd(pattern, { memory: 64 });
  engine.place(cellsOf([{ x: 2n ** 50n, y: 0n, state: 1 }]));
  expect(engine.name).toBe('hashlife');
  engine.place(NO_CELLS, { x: 2n ** 50n, y: 0n, width: 1n, height: 1n });
  engine.advance(600n);
  expect(engine.name).toBe('tiles');
});
