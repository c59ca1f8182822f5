import { expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { moveCells, NO_CELLS } from '../../src/core/cells/cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { cellsIn } from '../../src/world/cells-in.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';
import { at, goTo, send, toggle } from '../support/worlds.ts';

/** A glider at generation 3, whose snapshots take as long as those of a vast world. */
function slowWorld() {
  const calls = [];
  const world = new LocalWorld(createPattern({ cells: picture`.o.\n..o\nooo` }), (pattern) => {
    const engine = builds.simd(pattern, { engine: 'tiles' });
    for (const name of ['snapshot', 'load']) {
      const method = engine[name].bind(engine);
      engine[name] = (...given) => (calls.push(name), method(...given));
    }
    engine.prepareSnapshot = (budgetMs) => budgetMs === Infinity;
    return engine;
  });
  const before = send(world, goTo(3));
  calls.length = 0;
  return { world, calls, before };
}

test('a tap, its undo and redo, and a cancelled stroke neither pack nor load a large world', () => {
  const { world, calls } = slowWorld();
  const stroke = { type: 'stroke', points: [at(8, 8), at(9, 9), at(8, 8)] };
  const [undo, redo, cancel] = ['undo', 'redo', 'cancelStroke'].map((type) => ({ type }));
  const populations = [toggle(9, 9), undo, redo, stroke, cancel, undo].map((command) => {
    world.apply(command);
    return Number(world.status().population);
  });
  expect(populations).toEqual([6, 5, 6, 7, 6, 5]);
  expect(calls).toEqual([]);
});

test('nor do copying a part of it, stamping that, and undoing the stamp', () => {
  const { world, calls } = slowWorld();
  const box = { ...at(-5, -5), width: 10n, height: 10n };
  const copy = moveCells(cellsIn(world, box), 20n, 0n);
  const commands = [
    { type: 'place', cells: copy },
    { type: 'place', cells: picture`oo`, clear: box },
    ...['undo', 'undo', 'redo'].map((type) => ({ type })),
  ];
  const populations = commands.map((command) => {
    world.apply(command);
    return Number(world.status().population);
  });
  expect(populations).toEqual([10, 7, 10, 5, 10]);
  expect(calls).toEqual([]);
});

test('nor do a new rule with the same states, a tap under it, and undoing both', () => {
  const { world, calls } = slowWorld();
  const commands = [
    { type: 'reshape', rule: parseRule('B2/S') },
    toggle(9, 9),
    ...['undo', 'undo', 'redo'].map((type) => ({ type })),
  ];
  const seen = commands.map((command) => {
    world.apply(command);
    return `${world.status().rule} ${world.status().population}`;
  });
  expect(seen).toEqual(['B2/S 5', 'B2/S 6', 'B2/S 5', 'B3/S23 5', 'B2/S 5']);
  expect(calls).toEqual([]);
});

test('a stamp that fits no engine, and had no keyframe, leaves the world as it was', () => {
  const { world, before } = slowWorld();
  const clear = { ...at(0, 0), width: 2n, height: 4n };
  const cells = moveCells(picture`oo`, 2n ** 40n, 0n);
  expect(() => world.apply({ type: 'place', cells, clear })).toThrow(LimitError);
  expect(send(world)).toEqual(before);
});

test('a tap that had no keyframe is undone after the world has run on', () => {
  const { world, before } = slowWorld();
  expect(send(world, toggle(2, 2), goTo(9), 'undo')).toEqual(before);
});

test('a stroke that fails halfway, and had no keyframe, leaves the world as it was', () => {
  const { world, before } = slowWorld();
  const points = [at(8, 8), at(2 ** 40, 0)];
  expect(() => world.apply({ type: 'stroke', points })).toThrow(LimitError);
  expect(send(world)).toEqual(before);
});

test('a stamp and an erasure of many thousand cells neither pack nor load it either', () => {
  const { world, calls, before } = slowWorld();
  const cells = soup({ ...at(-301, -77), width: 700n, height: 700n }, 0.3, seededRandom(1));
  world.apply({ type: 'place', cells });
  world.apply({
    type: 'place',
    cells: NO_CELLS,
    clear: { ...at(-999, -999), width: 3000n, height: 3000n },
  });
  expect(world.status().population).toBe(0n);
  for (const type of ['undo', 'undo', 'redo', 'undo']) world.apply({ type });
  expect(calls).toEqual([]);
  expect(send(world)).toEqual(before);
});

test('stamps are undone in turn, though what the first ones covered is forgotten', () => {
  const { world, calls } = slowWorld();
  const dense = soup({ ...at(0, 0), width: 4000n, height: 4000n }, 0.5, seededRandom(1));
  world.apply({ type: 'place', cells: dense });
  // Each is two cells, with nearly all of the soup between them.
  const populations = [1, 2, 3, 4, 5, 6].map((far) => {
    const { population } = world.status();
    const corners = [at(-far, -far), at(4000 + far, 4000)].map((cell) => ({ ...cell, state: 1 }));
    world.apply({ type: 'place', cells: cellsOf(corners) });
    return population;
  });
  for (const population of populations.reverse()) {
    world.apply({ type: 'undo' });
    expect(world.status().population).toBe(population);
  }
  expect(calls).toContain('load');
});

test.each([
  { type: 'clear' },
  { type: 'random', near: { ...at(0, 0), width: 9n, height: 9n }, density: 0.5, seed: 1 },
])('$type does not wait for a keyframe, and yet is undone with no replay', (command) => {
  const { world, calls, before } = slowWorld();
  const edited = send(world, toggle(9, 9), goTo(7), toggle(3, 3));
  calls.length = 0;
  world.apply(command);
  expect(calls).toEqual([]);
  world.apply({ type: 'undo' });
  expect(calls).toEqual(['snapshot', 'load']);
  expect(send(world)).toEqual(edited);
  expect(send(world, 'undo', 'undo')).toEqual(before);
});

test('a save makes the keyframe that Clear had no time for, and the choice of engine lasts', () => {
  const { world, calls, before } = slowWorld();
  world.apply({ type: 'engine', choice: 'tiles' });
  world.apply({ type: 'clear' });
  calls.length = 0;
  expect([world.prepareToSave(1), world.prepareToSave(Infinity)]).toEqual([false, true]);
  expect(calls).toEqual(['snapshot']);
  expect(world.status().engine.choice).toBe('tiles');
  expect(send(world, toggle(0, 0), goTo(2), 'clear', 'undo', 'undo', 'undo')).toEqual(before);
});
