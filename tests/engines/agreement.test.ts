// Holds the fast engines to the plain reference stepper.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { expectAgreement, patternOf, scriptOf, stateOf } from '../support/agreement.ts';
import { anyRule, boundedTopology, RULE_FAMILIES } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';

describe.each(Object.entries(RULE_FAMILIES))('%s rules', (_, rules) => {
  test('agree on the unbounded plane, through edits', () => {
    const scripts = scriptOf(rules, fc.constant(UNBOUNDED));
    fc.assert(
      fc.property(scripts, (script) => expectAgreement(['tiles', 'hashlife'], script)),
      { numRuns: 8 },
    );
  });

  test('agree on bounded planes and tori, through edits', () => {
    fc.assert(
      fc.property(scriptOf(rules, boundedTopology), (script) => expectAgreement(['tiles'], script)),
      { numRuns: 25 },
    );
  });
});

test('edits wake a world that has long been asleep', () => {
  const scripts = scriptOf(
    fc.constant(createPattern().rule),
    fc.oneof(fc.constant(UNBOUNDED), boundedTopology),
  );
  fc.assert(
    fc.property(scripts, ([pattern, actions]) =>
      expectAgreement(
        ['auto', 'tiles'],
        [pattern, [{ advance: 150n }, ...actions, { advance: 30n }]],
      ),
    ),
    { numRuns: 25 },
  );
});

test('a change of rule in mid-run goes on from the same cells', () => {
  fc.assert(
    fc.property(
      patternOf(anyRule, fc.constant(UNBOUNDED)),
      RULE_FAMILIES.totalistic,
      (first, rule) => {
        const run = (create) => {
          const before = create({ ...first, rule });
          before.advance(7n);
          const after = create({
            ...first,
            cells: before.snapshot(),
            generation: before.generation,
          });
          after.advance(7n);
          return stateOf(after);
        };
        const expected = run((pattern) => new ReferenceEngine(pattern));
        for (const engine of ['tiles', 'hashlife']) {
          expect(run((pattern) => builds.simd(pattern, { engine }))).toEqual(expected);
        }
      },
    ),
    { numRuns: 15 },
  );
});

test('every engine samples a window as the reference does', () => {
  const windows = fc.record({
    x: fc.bigInt(-200n, 100n),
    y: fc.bigInt(-200n, 100n),
    level: fc.nat(9),
    columns: fc.integer({ min: 1, max: 300 }),
    rows: fc.integer({ min: 1, max: 300 }),
  });
  const patterns = patternOf(anyRule, fc.oneof(fc.constant(UNBOUNDED), boundedTopology));
  fc.assert(
    fc.property(patterns, windows, (pattern, region) => {
      const reference = new ReferenceEngine(pattern);
      reference.advance(6n);
      const bounded = pattern.topology !== UNBOUNDED;
      for (const create of Object.values(builds)) {
        for (const name of bounded ? ['tiles'] : ['tiles', 'hashlife']) {
          const engine = create(pattern, { engine: name, memory: 16 });
          engine.advance(6n);
          const { values, ...sampled } = engine.sample(region);
          const size = 1n << BigInt(region.level);
          expect(region.x - sampled.x).toBeLessThan(size);
          expect(sampled.x).toBeLessThanOrEqual(region.x);
          expect(sampled.y + BigInt(sampled.rows) * size).toBeGreaterThanOrEqual(
            region.y + BigInt(region.rows) * size,
          );
          expect(Buffer.from(values).equals(reference.sample(sampled).values)).toBe(true);
        }
      }
    }),
    { numRuns: 80 },
  );
});
