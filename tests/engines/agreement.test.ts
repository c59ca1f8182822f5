// Holds the fast engines to the plain reference stepper.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eachCell } from '../../src/core/cells/cells.ts';
import { UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { anyRule, boundedTopology, pointOn, RULE_FAMILIES, soupOn } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { listOf } from '../support/picture.ts';

const patternOf = (rules, topologies) =>
  topologies.chain((topology) =>
    fc
      .record({ rule: rules, cells: soupOn(topology), generation: fc.bigInt(0n, 1n) })
      .map((parts) => createPattern({ ...parts, topology })),
  );

const actionOn = (topology) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.record({ advance: fc.bigInt(1n, 9n) }) },
    fc.record({ toggle: pointOn(topology) }),
    fc.record({ stamp: soupOn(topology, 6n) }),
  );

const scriptOf = (rules, topologies) =>
  patternOf(rules, topologies).chain((pattern) =>
    fc.tuple(
      fc.constant(pattern),
      fc.array(actionOn(pattern.topology), { minLength: 4, maxLength: 8 }),
    ),
  );

function act(engine, { advance, toggle, stamp }) {
  if (advance) engine.advance(advance);
  if (toggle) engine.edit([{ ...toggle, state: engine.stateAt(toggle) ? 0 : 1 }]);
  if (stamp) engine.edit(eachCell(stamp));
}

const stateOf = (engine) => ({
  generation: engine.generation,
  population: engine.population(),
  bounds: engine.bounds(),
  cells: listOf(engine.snapshot()).join(' '),
});

/** Runs a script on the reference, and on each of the given engines in both builds. */
function expectAgreement(names, [pattern, actions]) {
  const reference = new ReferenceEngine(pattern);
  const engines = Object.values(builds).flatMap((create) =>
    names.map((engine) => create(pattern, { engine, memory: 16 })),
  );
  for (const action of actions) {
    act(reference, action);
    const expected = stateOf(reference);
    for (const engine of engines) {
      act(engine, action);
      expect(stateOf(engine), `${engine.name}, SIMD ${engine.simd}`).toEqual(expected);
    }
  }
}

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
