import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { LimitError } from '../../src/core/errors.ts';
import { plane, torus, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring, LIFE, parseRule } from '../../src/core/rules/rule-notation.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { HOLD_AFTER_EDIT_MS } from '../../src/world/editor.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { gunPattern } from '../support/gun.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

const createEngine = await nodeEngines();
const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
const square = (side) => ({ ...at(0, 0), width: BigInt(side), height: BigInt(side) });

function worldOf(parts = {}, options = {}) {
  let now = 0;
  const create = (pattern) => createEngine(pattern, options);
  const world = new LocalWorld(createPattern(parts), create, () => now);
  const wait = (ms) => {
    now += ms;
    world.work(Infinity);
  };
  const send = (...commands) => {
    for (const command of commands) {
      world.apply(typeof command === 'string' ? { type: command } : command);
      if (command === 'step') wait(0);
    }
  };
  return { world, wait, send, drawing: () => drawingOf(world.pattern().cells) };
}

const stateOf = (world) => {
  const pattern = world.pattern();
  return [formatRulestring(pattern), pattern.generation, listOf(pattern.cells)];
};

test('three taps and a step make an upright blinker', () => {
  const { world, send, drawing } = worldOf();
  send(...[0, 1, 2].map((x) => ({ type: 'toggle', at: at(x, 0) })), 'step');
  expect(drawing()).toBe('o\no\no');
  expect(world.status()).toMatchObject({ generation: 1n, population: 3n, running: false });
  expect(world.idleFor()).toBe(Infinity);
});

test('the welcome pattern sends out a glider every 30 generations', () => {
  const { world, send } = worldOf(gunPattern());
  send(...Array(60).fill('step'));
  expect(world.status().population).toBe(36n + 2n * 5n);
});

test('an edit holds a running world until a second after the last touch', () => {
  const { world, wait, send } = worldOf();
  send('play', { type: 'stroke', points: [at(0, 0)] });
  wait(60_000);
  send('endStroke');
  wait(HOLD_AFTER_EDIT_MS - 1);
  expect(world.status()).toMatchObject({ held: true, generation: 0n, population: 1n });
  wait(1);
  expect(world.status()).toMatchObject({ held: false, generation: 1n, population: 0n });
});

test('a tap goes by the cell as it was seen if the world runs, and else by the cell as it is', () => {
  const { world, wait, send } = worldOf({ cells: picture`ooo` });
  const seenDead = { type: 'toggle', at: at(1, -1), seen: 0 };
  send('play');
  wait(70);
  expect(world.stateAt(at(1, -1)), 'born since it was seen').toBe(1);
  send(seenDead);
  expect(world.stateAt(at(1, -1))).toBe(1);
  send('pause', seenDead);
  expect(world.stateAt(at(1, -1))).toBe(0);
});

test('a cancelled stroke leaves no cell, no undo, and redo as it was', () => {
  const { world, send, drawing } = worldOf({ cells: picture`o.o` });
  send('clear', 'undo', { type: 'stroke', points: [at(1, 0), at(2, 0), at(3, 0)] });
  expect(drawing()).toBe('oooo');
  send('cancelStroke');
  expect(drawing()).toBe('o.o');
  expect(world.status()).toMatchObject({ canUndo: false, canRedo: true });
});

test('a stroke goes on erasing when its world is renamed, as a save beside another tab does', () => {
  const { send, drawing } = worldOf({ cells: picture`o.o` });
  send({ type: 'stroke', points: [at(0, 0)] }, { type: 'rename', name: 'Mine (copy)' });
  send({ type: 'stroke', points: [at(1, 0)] }, 'endStroke');
  expect(drawing()).toBe('o');
});

test('a tap off the board is nothing to undo', () => {
  const { world, send } = worldOf({ topology: plane(4, 4) });
  send({ type: 'toggle', at: at(2, 0) });
  expect(world.status()).toMatchObject({ population: 0n, canUndo: false });
});

test('a rule with fewer states drops the cells that it has no state for', () => {
  const { send, drawing } = worldOf({ rule: parseRule('/2/5'), cells: picture`o234o` });
  send({ type: 'reshape', rule: parseRule('/2/3') });
  expect(drawing()).toBe('o2..o');
  send({ type: 'reshape', rule: LIFE });
  expect(drawing()).toBe('o...o');
});

test.each([
  ['a board', torus(30, 20), square(5), 600n],
  ['what is in view', UNBOUNDED, square(7), 49n],
  ['what is in view of a vast board', plane(1e6, 1e6), square(7), 49n],
])('Random fills %s', (_, topology, near, population) => {
  const { world, send } = worldOf({ topology });
  send({ type: 'random', near, density: 1, seed: 1 });
  expect(world.status().population).toBe(population);
});

test('undo and redo revisit exactly what stood around each change', () => {
  const point = fc.tuple(fc.nat(2), fc.nat(2)).map(([x, y]) => at(x, y));
  const change = fc.oneof(
    point.map((at) => [{ type: 'toggle', at }]),
    fc.array(point, { minLength: 1 }).map((points) => [{ type: 'stroke', points }, 'endStroke']),
    fc.nat().map((seed) => [{ type: 'random', near: square(9), density: 0.5, seed }]),
    fc.constantFrom(torus(6, 8), UNBOUNDED).map((topology) => [{ type: 'reshape', topology }]),
    fc.constantFrom(LIFE, parseRule('/2/3')).map((rule) => [{ type: 'reshape', rule }]),
    fc.constant(['clear']),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(change, fc.nat(2)), { maxLength: 8 }), (changes) => {
      const { world, send } = worldOf();
      const visited = [stateOf(world)];
      for (const [commands, steps] of changes) {
        send(...commands, ...Array(steps).fill('step'));
        visited.push(stateOf(world));
      }
      for (const state of visited.toReversed().slice(1)) {
        send('undo');
        expect(stateOf(world)).toEqual(state);
      }
      for (const state of visited.slice(1)) {
        send('redo');
        expect(stateOf(world)).toEqual(state);
      }
    }),
    { numRuns: 25 },
  );
});

const CRAMPED = { engine: 'tiles', memory: 1 };

test('a pattern too large for the memory budget leaves the world as it was', () => {
  const { world, send, drawing } = worldOf({ cells: picture`ooo` }, CRAMPED);
  const cells = soup(square(3000), 0.01, seededRandom(1));
  expect(() => send({ type: 'place', cells })).toThrow(LimitError);
  expect(drawing()).toBe('ooo');
  expect(world.status().canUndo).toBe(false);
});

test('a world that outgrows its memory budget pauses at a whole generation', () => {
  const start = { rule: parseRule('B1/S012345678'), cells: picture`o` };
  const { world, wait, send } = worldOf(start, CRAMPED);
  send({ type: 'speed', speed: Infinity }, 'play');
  expect(() => wait(0)).toThrow(LimitError);

  const { running, generation, population } = world.status();
  const roomy = createEngine(createPattern(start), { engine: 'tiles' });
  roomy.advance(generation);
  expect({ running, population }).toEqual({ running: false, population: roomy.population() });
});
