import { expect, test } from 'vitest';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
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
