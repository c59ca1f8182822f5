// Holds the kernels of History and Super to the reference, and both to Golly's table of LifeHistory.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { eachCell } from '../../src/core/cells/cells.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { historyOf } from '../../src/core/rules/history.ts';
import { LIFE } from '../../src/core/rules/life.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { boundedTopology, pointOn, RULE_FAMILIES } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { twistedTopology } from '../support/twisted-boards.ts';

const LIFE_HISTORY = historyOf(LIFE);

const bases = fc
  .oneof(
    { weight: 3, arbitrary: fc.constant(LIFE) },
    ...['totalistic', 'von Neumann', 'hexagonal', 'isotropic'].map((name) => RULE_FAMILIES[name]),
  )
  .filter(({ birth }) => !birth[0]);

/** A patch of a few states, so that parents often agree. */
const patchOn = (topology, states, side = 14) =>
  fc
    .tuple(
      pointOn(topology),
      fc.array(fc.integer({ min: 1, max: states - 1 }), { minLength: 2, maxLength: 6 }),
      fc.nat(),
    )
    .map(([{ x, y }, some, seed]) => {
      const random = seededRandom(seed);
      const cells = Array.from({ length: side * side }, (_, at) => ({
        x: x + BigInt(at % side),
        y: y + BigInt(Math.floor(at / side)),
        state: random() < 0.4 ? 0 : some[Math.floor(random() * some.length)],
      }));
      return cellsOf(cells.filter(({ state }) => state));
    });

const stateOf = (engine) => ({
  population: engine.population(),
  bounds: engine.bounds(),
  cells: listOf(engine.snapshot()).join(' '),
});

describe.each(['History', 'Super'])('%s', (suffix) => {
  test.each([
    ['the unbounded plane', fc.constant(UNBOUNDED), ['tiles', 'hashlife']],
    ['bounded boards', boundedTopology, ['tiles']],
    ['twisted boards', twistedTopology, ['tiles']],
  ])('agrees with the reference on %s, through edits', (_, topologies, names) => {
    const { states } = historyOf(LIFE, suffix);
    const scripts = topologies.chain((topology) =>
      fc.record({
        topology: fc.constant(topology),
        rule: bases.map((base) => historyOf(base, suffix)),
        cells: patchOn(topology, states),
        edit: patchOn(topology, states, 5),
        steps: fc.bigInt(1n, 4n),
      }),
    );
    const property = fc.property(scripts, ({ edit, steps, ...parts }) => {
      const pattern = createPattern(parts);
      const story = (engine) =>
        [
          () => engine.advance(1n),
          () => engine.edit(eachCell(edit)),
          () => engine.advance(steps),
        ].map((act) => (act(), stateOf(engine)));
      const expected = story(new ReferenceEngine(pattern));
      for (const create of Object.values(builds)) {
        for (const engine of names) {
          expect(story(create(pattern, { engine, memory: 16 })), engine).toEqual(expected);
        }
      }
    });
    fc.assert(property, { numRuns: 20 });
  });
});

test.each([
  ['a mark stays a mark, and the start is forgotten', '.4. 513 ...', '.3. 4o4 .o.'],
  ['a wall kills the block beside it', '6.. .oo .oo', '6.. .2o .oo'],
  ['nothing is born on a wall', 'o.o .6. ... ooo', '2.2 .6. .o. 2o2 .o.'],
])('%s', (_, before, after) => {
  const engine = builds.simd(createPattern({ rule: LIFE_HISTORY, cells: picture(before) }));
  engine.advance(1n);
  expect(drawingOf(engine.snapshot())).toBe(after.replaceAll(' ', '\n'));
});

test('a glider leaves its trail for 2^40 generations, and only it is counted', () => {
  const engine = builds.simd(createPattern({ rule: LIFE_HISTORY, cells: picture`.o. ..o ooo` }));
  engine.advance(2n ** 40n);
  expect([engine.population(), engine.bounds().width]).toEqual([5n, 2n ** 38n + 3n]);
});

test.each(['LifeHistory', 'LifeSuper', '345/2/9', 'WireWorld'])(
  'from afar, squares of %s have the state that the reference gives them',
  (name) => {
    const rule = parseRule(name);
    const cases = fc.tuple(patchOn(UNBOUNDED, rule.states), fc.integer({ min: 1, max: 5 }));
    const property = fc.property(cases, ([cells, level]) => {
      const pattern = createPattern({ rule, cells });
      for (const name of ['tiles', 'hashlife']) {
        const region = { x: cells.x - 8n, y: cells.y - 8n, level, columns: 24, rows: 24 };
        const { values, states, ...aligned } = builds
          .simd(pattern, { engine: name })
          .sample(region);
        expect({ ...aligned, values, states }).toEqual(
          new ReferenceEngine(pattern).sample(aligned),
        );
      }
    });
    fc.assert(property, { numRuns: 10 });
  },
);

test.each(['tiles', 'hashlife'])('%s shows a lone mark from any distance', (engine) => {
  const pattern = createPattern({ rule: LIFE_HISTORY, cells: picture`24` });
  const region = { x: -2048n, y: -2048n, level: 10, columns: 4, rows: 4 };
  const { values, states } = builds.simd(pattern, { engine }).sample(region);
  expect([Math.max(...values), Math.max(...states)]).toEqual([0, 4]);
});

describeWith('bgolly')("random patches run as under Golly's table", () => {
  test('of LifeHistory', () => {
    const [input, output] = ['in.rle', 'out.rle'].map((name) => join(scratchFolder(), name));
    const property = fc.property(patchOn(UNBOUNDED, 7), fc.bigInt(1n, 60n), (cells, count) => {
      const pattern = createPattern({ rule: LIFE_HISTORY, cells });
      writeFileSync(input, writePattern(pattern, 'rle'));
      const options = ['-a', 'RuleLoader', '-s', '/usr/share/golly/Rules/', '-m', `${count}`];
      execFileSync('bgolly', [...options, '-o', output, input], { stdio: 'pipe' });
      const engine = builds.simd(pattern);
      engine.advance(count);
      const golly = readPattern(readFileSync(output)).pattern;
      expect(drawingOf(engine.snapshot())).toBe(drawingOf(golly.cells));
    });
    fc.assert(property, { numRuns: 15 });
  });
});
