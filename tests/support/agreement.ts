// Random patterns and edits, run on the fast engines beside the plain reference stepper.
import fc from 'fast-check';
import { expect } from 'vitest';
import { eachCell } from '../../src/core/cells/cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { pointOn, soupOn } from './arbitrary.ts';
import { builds } from './engines.ts';
import { listOf } from './picture.ts';

export const patternOf = (rules, topologies) =>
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

export const scriptOf = (rules, topologies) =>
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

export const stateOf = (engine) => ({
  generation: engine.generation,
  population: engine.population(),
  bounds: engine.bounds(),
  cells: listOf(engine.snapshot()).join(' '),
});

/** Runs a script on the reference, and on each of the given engines in both builds. */
export function expectAgreement(names, [pattern, actions]) {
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
