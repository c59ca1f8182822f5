// Running within a budget of time or of memory.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { HashLifeEngine } from '../../src/engines/hashlife/hashlife-engine.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { builds } from '../support/engines.ts';
import { GLIDER } from '../support/known-patterns.ts';
import { listOf } from '../support/picture.ts';

const create = builds.simd;

function soupPattern(side, rule = 'Life', seed = 1) {
  const cells = soup({ x: 0n, y: 0n, width: side, height: side }, 0.4, seededRandom(seed));
  return createPattern({ cells, rule: parseRule(rule) });
}

function cellsAt(generation, pattern) {
  const engine = create(pattern, { engine: 'tiles' });
  engine.advance(generation - pattern.generation);
  return engine.snapshot();
}

describe.each(['tiles', 'hashlife', 'auto'])('%s', (name) => {
  test('with no time to spare it stops short, and gets there when asked again', () => {
    const pattern = soupPattern(400n);
    const engine = create(pattern, { engine: name });
    let calls = 0;
    for (; engine.generation < 3001n; calls++) engine.advance(3001n - engine.generation, 0);
    expect(calls).toBeGreaterThan(1);
    expect(sameCells(engine.snapshot(), cellsAt(3001n, pattern))).toBe(true);
  });

  test('a pattern that outgrows the memory stops with its last whole generation', () => {
    const pattern = soupPattern(20n, 'Seeds');
    const engine = create(pattern, { engine: name, memory: 0.5 });
    expect(() => engine.advance(100_000n)).toThrow(/outgrown its memory budget of 0.5 MB/);
    expect(engine.generation).toBeGreaterThan(0n);
    expect(sameCells(engine.snapshot(), cellsAt(engine.generation, pattern))).toBe(true);

    engine.load(GLIDER, 0n);
    engine.advance(1n);
    expect(sameCells(engine.snapshot(), cellsAt(1n, { ...pattern, cells: GLIDER }))).toBe(true);
  });

  test('cells that do not fit are refused, and the old ones stay', () => {
    const engine = create(createPattern({ cells: GLIDER }), { engine: name, memory: 0.5 });
    expect(() => engine.load(soupPattern(1400n).cells, 9n)).toThrow(LimitError);
    expect([engine.generation, listOf(engine.snapshot())]).toEqual([0n, listOf(GLIDER)]);
  });
});

test('on tiles a glider flies for a million generations in a quarter of a megabyte', () => {
  const engine = create(createPattern({ cells: GLIDER }), { engine: 'tiles', memory: 0.25 });
  engine.advance(1_000_000n);
  expect(listOf(engine.snapshot())).toEqual(listOf(moveCells(GLIDER, 250_000n, 250_000n)));
});

test('HashLife gives the same cells while its collector runs again and again', () => {
  const collections = vi.spyOn(HashLifeEngine.prototype, 'makeRoom');
  const rules = fc.constantFrom('Life', 'HighLife', 'tlife', 'B013568/S01', '23/3/3');
  const steps = fc.array(fc.bigInt(1n, 700n), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      rules,
      fc.nat(),
      steps,
      fc.constantFrom('simd', 'scalar'),
      (rule, seed, steps, build) => {
        const pattern = soupPattern(150n, rule, seed);
        const engine = builds[build](pattern, { engine: 'hashlife', memory: 0.4 });
        for (const step of steps) engine.advance(step);
        expect(sameCells(engine.snapshot(), cellsAt(engine.generation, pattern))).toBe(true);
      },
    ),
    { numRuns: 20 },
  );
  expect(collections.mock.calls.length).toBeGreaterThan(20);
});

test('HashLife agrees with the reference across a collection', () => {
  const collections = vi.spyOn(HashLifeEngine.prototype, 'makeRoom').mockClear();
  const pattern = soupPattern(80n);
  const [engine, reference] = [
    create(pattern, { engine: 'hashlife', memory: 0.1 }),
    new ReferenceEngine(pattern),
  ];
  for (let step = 0; step < 50; step++) for (const each of [engine, reference]) each.advance(3n);
  expect(collections).toHaveBeenCalled();
  expect(listOf(engine.snapshot())).toEqual(listOf(reference.snapshot()));
});
