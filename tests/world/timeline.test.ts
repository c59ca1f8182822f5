import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { torus, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring, LIFE, parseRule } from '../../src/core/rules/rule-notation.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { UndoHistory } from '../../src/world/undo-history.ts';
import { gunPattern } from '../support/gun.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

const createEngine = await nodeEngines();
const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
const square = (side) => ({ ...at(0, 0), width: BigInt(side), height: BigInt(side) });
const goTo = (generation) => ({ type: 'goTo', generation: BigInt(generation) });
const toggle = (x, y) => ({ type: 'toggle', at: at(x, y) });
const random = (side, seed) => ({ type: 'random', near: square(side), density: 0.4, seed });

const GLIDER = picture`
  .o.
  ..o
  ooo`;

function worldOf(parts, budget) {
  let now = 0;
  const history = new UndoHistory(budget);
  const world = new LocalWorld(createPattern(parts), createEngine, () => now, history);
  const send = (...commands) => {
    for (const command of commands) {
      world.apply(typeof command === 'string' ? { type: command } : command);
      while (world.status().timeline.seek) world.work(5);
    }
  };
  const wait = (ms) => {
    now += ms;
    world.work(Infinity);
  };
  const state = () => {
    const pattern = world.pattern();
    return [formatRulestring(pattern), pattern.generation, listOf(pattern.cells)];
  };
  return { world, history, send, wait, state };
}

/** Each look at the clock takes a millisecond, so keyframes come often, and the same every time. */
function slowMachine() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => ++now);
}

afterEach(() => vi.restoreAllMocks());

test('step back undoes a step, and stops at the start', () => {
  const { world, send } = worldOf({ cells: picture`ooo`, generation: 7n });
  send('step', 'stepBack');
  expect(drawingOf(world.pattern().cells)).toBe('ooo');
  send('stepBack');
  expect(world.status()).toMatchObject({ generation: 7n, timeline: { start: 7n, end: 8n } });
});

test('editing the past starts a new future, and undo brings the old one back', () => {
  const { world, send, state } = worldOf({ cells: GLIDER });
  send(goTo(10), toggle(0, 9), toggle(1, 9), toggle(2, 9), goTo(40));
  const oldFuture = state();

  send(goTo(5), toggle(2, 2));
  expect(world.status().timeline.end).toBe(5n);
  send(goTo(40));
  expect(state()).not.toEqual(oldFuture);

  send('undo');
  expect(world.status()).toMatchObject({ generation: 5n, timeline: { end: 40n } });
  send(goTo(40));
  expect(state()).toEqual(oldFuture);
});

test.each([
  ['roomy', undefined],
  ['cramped', 24_000],
])('any revisited generation equals the first visit, when memory is %s', (_, budget) => {
  const edit = fc.oneof(
    fc.tuple(fc.nat(9), fc.nat(9)).map(([x, y]) => toggle(x, y)),
    fc.nat(9).map((side) => ({ type: 'place', cells: GLIDER, clear: square(side) })),
    fc.constantFrom(torus(20, 24), UNBOUNDED).map((topology) => ({ type: 'reshape', topology })),
    fc.constantFrom(LIFE, parseRule('345/2/4')).map((rule) => ({ type: 'reshape', rule })),
    fc.constantFrom('auto', 'tiles', 'hashlife').map((choice) => ({ type: 'engine', choice })),
  );
  const chapter = fc.record({
    back: fc.nat(6),
    edits: fc.array(edit, { maxLength: 2 }),
    steps: fc.nat(15),
  });
  const story = fc.array(chapter, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.nat(), story, fc.array(fc.nat(), { minLength: 8 }), (seed, chapters, visits) => {
      slowMachine();
      const { world, send, state } = worldOf(
        { cells: soup(square(12), 0.4, seededRandom(seed)) },
        budget,
      );
      const firstVisits = [state()];
      const now = () => Number(world.status().generation);
      for (const { back, edits, steps } of chapters) {
        send(goTo(Math.max(now() - back, 0)), ...edits);
        if (edits.some(({ type }) => type !== 'engine')) {
          firstVisits.splice(now(), Infinity, state());
        }
        for (let step = 0; step < steps; step++) {
          send('step');
          expect(state()).toEqual((firstVisits[now()] ??= state()));
        }
      }
      for (const visit of visits) {
        send(goTo(visit % firstVisits.length));
        expect(state()).toEqual(firstVisits[visit % firstVisits.length]);
      }
      vi.restoreAllMocks();
    }),
    { numRuns: 15 },
  );
});

test('it goes back to the start, and to the generation before, after a jump of 2^100', () => {
  const { world, send, state } = worldOf(gunPattern());
  const first = state();
  send(goTo(2n ** 100n - 1n));
  const { population } = world.status();
  send(goTo(0));
  expect(state()).toEqual(first);
  send(goTo(2n ** 100n), 'stepBack');
  expect(world.status()).toMatchObject({ generation: 2n ** 100n - 1n, population });
});

test('keyframes thin out to fit the budget, and the start stays in reach', () => {
  slowMachine();
  const { history, send, state } = worldOf(
    { cells: soup(square(64), 0.4, seededRandom(1)) },
    20_000,
  );
  const first = state();
  for (let generation = 100; generation <= 1000; generation += 100) {
    send(goTo(generation));
    expect(history.bytes).toBeLessThanOrEqual(20_000);
  }
  expect(history.bytes).toBeGreaterThan(15_000);
  send(goTo(0));
  expect(state()).toEqual(first);
});

test('the oldest steps of undo go when the budget is spent', () => {
  const { history, send, state } = worldOf({}, 40_000);
  const states = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => (send(random(200, seed)), state()));
  expect(history.bytes).toBeLessThanOrEqual(40_000);
  send(...Array(8).fill('undo'));
  expect(state()).toEqual(states[4]);
});

test('pause cancels a seek at a whole generation', () => {
  const start = { cells: soup(square(64), 0.4, seededRandom(2)), topology: torus(200, 200) };
  const { world, state } = worldOf({ ...start, rule: parseRule('B2/S') });
  world.apply(goTo(1e12));
  world.work(1);
  expect(world.status().timeline.seek).toEqual({ from: 0n, to: 10n ** 12n });
  world.apply({ type: 'pause' });
  expect(world.idleFor()).toBe(Infinity);

  const direct = createEngine(createPattern({ ...start, rule: parseRule('B2/S') }));
  direct.advance(world.status().generation);
  expect(state()[2]).toEqual(listOf(direct.snapshot()));
});

test('past unthrottled, each frame is one leap', () => {
  const { world, send, wait } = worldOf({ cells: GLIDER });
  send({ type: 'speed', speed: Infinity, leap: 40 }, 'play');
  for (const ms of [17, 1, 17, 500]) wait(ms);
  expect(world.status().generation).toBe(3n * 2n ** 40n);
  expect(world.bounds().x).toBe(3n * 2n ** 38n);
});

test('the chosen engine runs, except that a bounded board stays on tiles', () => {
  const { world, send } = worldOf({ cells: GLIDER });
  send({ type: 'engine', choice: 'hashlife' }, 'step', 'stepBack');
  expect(world.status().engine.name).toBe('hashlife');
  send({ type: 'reshape', topology: torus(9, 9) });
  expect(world.status().engine.name).toBe('tiles');
  send('undo');
  expect(world.status().engine.name).toBe('hashlife');
});

test('the graph has the population of each generation, and marks the edits', () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const { world, send } = worldOf({ cells: picture`oo o.` });
  send(goTo(2), toggle(9, 9), goTo(3));
  const { samples, edits } = world.timelineSummary();
  expect(samples.map(({ population }) => population)).toEqual([3n, 4n, 5n, 4n]);
  expect(edits).toEqual([2n]);
  send(goTo(10_000));
  expect(world.timelineSummary().samples.length).toSatisfy((count) => count >= 128 && count <= 512);
});

test('a name that the user gave outlasts Clear', () => {
  const { world, send } = worldOf(gunPattern());
  send({ type: 'rename', name: 'Mine' }, 'clear');
  expect(world.pattern().name).toBe('Mine');
});
