import fc from 'fast-check';
import { expect, test } from 'vitest';
import { populationOf } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { torus, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { AutoEngine } from '../../src/engines/auto/auto-engine.ts';
import { EngineSelector } from '../../src/engines/auto/engine-selector.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { anyRule, soupOn } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { GLIDER, GOSPER_GUN } from '../support/known-patterns.ts';
import { listOf, picture } from '../support/picture.ts';

const create = builds.simd;
const anyPattern = fc
  .record({ rule: anyRule, cells: soupOn(UNBOUNDED), generation: fc.bigInt(0n, 1n) })
  .map(createPattern);

test.each(['hashlife', 'auto'])(
  '%s counts the Gosper gun at generation 2^100 exactly',
  (engine) => {
    const pattern = createPattern({ cells: GOSPER_GUN });
    const goal = 2n ** 100n;
    // Every 30 generations add one glider of 5 cells.
    const early = new ReferenceEngine(pattern);
    early.advance(60n + (goal % 30n));
    const expected = early.population() + 5n * ((goal - early.generation) / 30n);

    const gun = create(pattern, { engine });
    gun.advance(goal);
    expect([gun.generation, gun.population()]).toEqual([goal, expected]);
    expect(populationOf(gun.snapshot())).toBe(expected);
  },
);

test('any number of generations gives what tiles give', () => {
  fc.assert(
    fc.property(
      anyPattern,
      fc.array(fc.bigInt(1n, 300n), { minLength: 2, maxLength: 3 }),
      (pattern, steps) => {
        const [tiles, hashlife] = ['tiles', 'hashlife'].map((engine) =>
          create(pattern, { engine }),
        );
        for (const step of steps) {
          tiles.advance(step);
          hashlife.advance(step);
          expect(hashlife.population()).toBe(tiles.population());
          expect(sameCells(hashlife.snapshot(), tiles.snapshot())).toBe(true);
        }
      },
    ),
    { numRuns: 30 },
  );
});

test('a bounded grid is refused by name', () => {
  const pattern = createPattern({ topology: torus(8, 9) });
  expect(() => create(pattern, { engine: 'hashlife' })).toThrow('":T8,9"');
});

test('a step beyond the widest board is refused, and the cells stay', () => {
  const engine = create(createPattern({ cells: picture`oo oo` }), { engine: 'hashlife' });
  expect(() => engine.advance(2n ** 1100n)).toThrow('at most 2^1023 cells wide');
  expect(engine.population()).toBe(4n);
});

test('switching engines in mid-run changes nothing', () => {
  const makers = {
    tiles: (pattern) => create(pattern, { engine: 'tiles', memory: 16 }),
    hashlife: (pattern) => create(pattern, { engine: 'hashlife', memory: 16 }),
  };
  const fickle = Object.assign(new EngineSelector(), { wantsChange: () => true });
  fc.assert(
    fc.property(anyPattern, (pattern) => {
      const [auto, reference] = [
        new AutoEngine(makers, pattern, () => fickle),
        new ReferenceEngine(pattern),
      ];
      const used = new Set();
      for (const step of [1n, 4n, 3n, 2n, 5n]) {
        for (const engine of [auto, reference]) engine.advance(step);
        used.add(auto.name);
      }
      expect(used.size).toBe(2);
      expect(listOf(auto.snapshot())).toEqual(listOf(reference.snapshot()));
    }),
    { numRuns: 25 },
  );
});

test('auto takes an edit that is out of reach for tiles', () => {
  const engine = create(createPattern({ cells: GLIDER }));
  engine.edit([{ x: 10n ** 15n, y: 0n, state: 1 }]);
  expect([engine.name, engine.population()]).toEqual(['hashlife', 6n]);
});

test('the selector gives HashLife a trial on a long job, and ends it when it does not pay', () => {
  const selector = new EngineSelector();
  selector.reset(100);
  selector.record('tiles', 100, 1);
  expect(selector.wantsChange('tiles', 100)).toBe(false);
  expect(selector.wantsChange('tiles', 100_000)).toBe(true);

  selector.record('hashlife', 100, 20);
  expect(selector.wantsChange('hashlife', 100_000)).toBe(false);
  selector.record('hashlife', 100, 100);
  expect(selector.wantsChange('hashlife', 100_000)).toBe(true);
  expect(selector.wantsChange('tiles', 100_000)).toBe(false);
});

test('the selector judges HashLife against what tiles would cost a pattern that has grown', () => {
  const afterTrial = (blocks) => {
    const selector = new EngineSelector();
    selector.reset(10);
    selector.record('tiles', 100, 1);
    selector.record('hashlife', 1000, 30);
    selector.weigh('hashlife', blocks);
    return selector.wantsChange('hashlife', 1000);
  };
  expect([afterTrial(10), afterTrial(100)]).toEqual([true, false]);
});

test('HashLife’s legs lengthen as it gains on tiles', () => {
  const selector = new EngineSelector();
  selector.reset(10);
  selector.record('tiles', 100, 1);
  expect(selector.leg(1000)).toBe(32);
  selector.record('hashlife', 20_000, 1);
  expect(selector.leg(1000)).toBe(32_768);
});
