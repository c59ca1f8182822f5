import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { eachCell, moveCells } from '../../src/core/cells/cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { LimitError, RuleError } from '../../src/core/errors.ts';
import { torus } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { NAMED_SHAPES, sumOf, weightsOf } from '../../src/core/rules/larger-than-life.ts';
import { parseRule, parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { pointOn, soupOn } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { boardsFor, LARGER_THAN_LIFE_FAMILIES } from '../support/larger-than-life.ts';
import { listOf, picture } from '../support/picture.ts';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';

const square = (corner, side) => ({ x: corner, y: corner, width: side, height: side });
const soupIn = (rulestring, side) =>
  createPattern({
    ...parseRulestring(rulestring),
    cells: soup(square(-side / 2n, side), 0.5, seededRandom(1)),
  });

const stateOf = (engine) => ({
  generation: engine.generation,
  population: engine.population(),
  bounds: engine.bounds(),
  cells: listOf(engine.snapshot()).join(' '),
});

const patternsUnder = (rules) =>
  rules.chain((rule) =>
    boardsFor(rule).chain((topology) =>
      fc
        .record({ cells: soupOn(topology, 9n), generation: fc.bigInt(0n, 1n) })
        .map((parts) => createPattern({ ...parts, rule, topology })),
    ),
  );

describe.each(Object.entries(LARGER_THAN_LIFE_FAMILIES))('%s rules', (_, rules) => {
  test('agree with the reference on every board, through edits', () => {
    const scripts = patternsUnder(rules).chain((pattern) =>
      fc.tuple(fc.constant(pattern), pointOn(pattern.topology), soupOn(pattern.topology, 4n)),
    );
    const property = fc.property(scripts, ([pattern, point, stamp]) => {
      const run = (engine) => {
        engine.advance(2n);
        engine.edit([{ ...point, state: engine.stateAt(point) ? 0 : 1 }, ...eachCell(stamp)]);
        const edited = stateOf(engine);
        engine.advance(3n);
        return [edited, stateOf(engine)];
      };
      const expected = run(new ReferenceEngine(pattern));
      for (const create of Object.values(builds)) expect(run(create(pattern))).toEqual(expected);
    });
    fc.assert(property, { numRuns: 10 });
  });
});

test.each(Object.keys(NAMED_SHAPES))('N%s is counted right from running sums, far out', (shape) => {
  // Beyond a few cells, other sums and wider ones take over.
  for (const range of [7, 20]) {
    const total = sumOf(weightsOf(parseRule(`R${range},C2,S,B,N${shape}`)));
    const [some, many] = [Math.ceil(total / 400), Math.ceil(total / 100) + 1];
    const pattern = soupIn(`R${range},C2,S0-${many},B${some}-${many},N${shape}`, 5n);
    const reference = new ReferenceEngine(pattern);
    reference.advance(1n);
    for (const create of Object.values(builds)) {
      const engine = create(pattern);
      engine.advance(1n);
      expect(stateOf(engine)).toEqual(stateOf(reference));
    }
  }
});

test('at the greatest range, one cell gives birth to all of its neighbourhood', () => {
  const engine = builds.simd(
    createPattern({ rule: parseRule('R500,C2,S,B1,NN'), cells: picture`o` }),
  );
  engine.advance(1n);
  expect([engine.population(), engine.bounds()]).toEqual([501_000n, square(-500n, 1001n)]);
});

test('samples a window as the reference does', () => {
  const windows = fc.record({
    x: fc.bigInt(-200n, 20n),
    y: fc.bigInt(-200n, 20n),
    level: fc.nat(9),
    columns: fc.integer({ min: 1, max: 300 }),
    rows: fc.integer({ min: 1, max: 300 }),
  });
  const patterns = patternsUnder(LARGER_THAN_LIFE_FAMILIES.named);
  const property = fc.property(patterns, windows, (pattern, region) => {
    for (const create of Object.values(builds)) {
      const engine = create(pattern);
      engine.advance(3n);
      const { values, states, ...sampled } = engine.sample(region);
      const expected = new ReferenceEngine({ ...pattern, cells: engine.snapshot() }).sample(
        sampled,
      );
      expect(Buffer.from(values).equals(expected.values)).toBe(true);
      expect(states?.join()).toBe(expected.states?.join());
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test('a generation that is cut short, and edited meanwhile, comes out the same', () => {
  const pattern = soupIn(BOSCO, 300n);
  const [hurried, steady] = [builds.simd(pattern), builds.simd(pattern)];
  for (let generation = 0n; generation < 12n; generation++) {
    expect(hurried.advance(1n, 0)).toBe(0n);
    const blot = [...eachCell(soup(square(generation * 9n, 12n), 0.7, seededRandom(2)))];
    for (const engine of [hurried, steady]) engine.edit(blot);
    while (hurried.advance(1n, 0) === 0n);
    steady.advance(1n);
  }
  expect(stateOf(hurried)).toEqual(stateOf(steady));
});

test('what has settled takes no time, and an edit wakes it', () => {
  const engine = builds.simd(soupIn('R4,C0,M1,S41..81,B41..81,NM:T90,90', 90n));
  engine.advance(10n ** 30n);
  engine.edit(eachCell(soup(square(-20n, 20n), 0.9, seededRandom(3))));
  const fresh = builds.simd({ ...soupIn(BOSCO, 0n), ...engine, cells: engine.snapshot() });
  for (const each of [engine, fresh]) each.advance(9n);
  expect(stateOf(engine)).toEqual(stateOf(fresh));
});

describe('under a small budget', () => {
  const memory = 1;

  test('a spaceship leaves no tiles behind', () => {
    const glider = picture`.o. ..o ooo`;
    const engine = builds.simd(createPattern({ rule: parseRule('1,3,3,3,4'), cells: glider }), {
      memory,
    });
    engine.advance(20_000n);
    expect(listOf(engine.snapshot())).toEqual(listOf(moveCells(glider, 5000n, 5000n)));
  });

  test('growth stops at a whole generation, which can be loaded again', () => {
    const pattern = createPattern({ rule: parseRule('R9,C2,S0-360,B1-360'), cells: picture`o` });
    const engine = builds.simd(pattern, { memory });
    expect(() => engine.advance(1000n)).toThrow(LimitError);
    const reach = 9n * engine.generation;
    expect(engine.population()).toBe((2n * reach + 1n) ** 2n);
    const again = builds.simd({ ...pattern, cells: engine.snapshot() }, { memory });
    expect(again.bounds()).toEqual(square(-reach, 2n * reach + 1n));
  });

  test('a range or cells that do not fit are refused, and nothing is lost', () => {
    expect(() => builds.simd(soupIn('R500,C2,S,B1', 2n), { memory })).toThrow(/budget of 1 MB/);
    const engine = builds.simd(soupIn(BOSCO, 20n), { memory });
    const before = stateOf(engine);
    const scattered = Array.from({ length: 99 }, (_, at) => ({
      x: BigInt(at * 999),
      y: 0n,
      state: 1,
    }));
    expect(() => engine.load(cellsOf(scattered), 5n)).toThrow(LimitError);
    expect(stateOf(engine)).toEqual(before);
  });

  test('a vast board costs only what is on it', () => {
    const engine = builds.simd(soupIn(`${BOSCO}:T2000000000,2000000000`, 40n), { memory });
    expect(engine.advance(5n)).toBe(5n);
  });
});

test('what the engine cannot run is refused by name', () => {
  const pattern = soupIn(BOSCO, 4n);
  expect(() => builds.simd(pattern, { engine: 'hashlife' })).toThrow(
    `HashLife does not run ${BOSCO}`,
  );
  expect(() => builds.simd({ ...pattern, topology: torus(9, 40) })).toThrow(RuleError);
});

test('cells that were drawn as far apart as they may be load again', () => {
  const engine = builds.simd(createPattern(parseRulestring(BOSCO)));
  const ends = [-(2n ** 40n), 2n ** 40n].map((x) => ({ x, y: 0n, state: 1 }));
  engine.edit(ends);
  engine.load(engine.snapshot(), 0n);
  expect(ends.map((end) => engine.stateAt(end))).toEqual([1, 1]);
});
