import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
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
