import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { readCircuit } from '../../src/wonders/circuit.ts';
import { wonderWithId } from '../../src/wonders/wonders.ts';
import { builds } from '../support/engines.ts';
import { goTo, worldOf } from '../support/worlds.ts';
import { placesOf } from './support.ts';

const PERIOD = 30;
/** Long enough for a change to cross the largest gate. */
const SETTLING = 16 * PERIOD;

describe.each([
  ['not-gate', ([a]) => !a],
  ['and-gate', ([a, b]) => a && b],
  ['or-gate', ([a, b]) => a || b],
])('%s', (id, truth) => {
  const { circuit, build } = wonderWithId(id);
  const pattern = build(builds.simd);

  function machine() {
    const world = worldOf(pattern);
    function run(generations) {
      world.apply(goTo(world.generation + BigInt(generations)));
      while (world.status().timeline.seek) world.work(Infinity);
    }
    const flip = (input) => world.apply(circuit.inputs[input].flip(world));
    return { world, run, flip, read: () => readCircuit(circuit, world) };
  }

  test('is plain Life, and shows its truth table in every phase', () => {
    expect(pattern.rule.notation).toBe('B3/S23');
    const { run, flip, read } = machine();
    const inputs = [...read().inputs];
    expect(read().outputs).toEqual([truth(inputs)]);
    // Each flip changes one input, and the round visits every row.
    for (const input of inputs.length === 1 ? [0, 0] : [0, 1, 0, 1]) {
      flip(input);
      inputs[input] = !inputs[input];
      run(SETTLING);
      for (let phase = 0; phase < PERIOD; phase++) {
        expect(read()).toEqual({ inputs, outputs: [truth(inputs)] });
        run(1);
      }
    }
  });

  test('comes through hundreds of flips, however hasty, without a cell out of place', () => {
    const { world, run, flip, read } = machine();
    const first = read().inputs;
    const inputs = [...first];
    const random = seededRandom(1);
    for (let flips = 0; flips < 200; flips++) {
      const input = Math.floor(random() * inputs.length);
      flip(input);
      inputs[input] = !inputs[input];
      run(Math.floor(random() ** 2 * 90));
      expect(read().inputs).toEqual(inputs);
    }
    inputs.forEach((on, input) => on !== first[input] && flip(input));
    run(SETTLING + PERIOD - (Number(world.generation) % PERIOD));
    expect(placesOf(world.pattern().cells)).toEqual(placesOf(pattern.cells));
  });
});
