import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plane } from '../../src/core/geometry/topology.ts';
import { fromTreeJson } from '../../src/storage/tree-json.ts';
import { decodeContents } from '../../src/storage/world-reader.ts';
import { amendmentBetween, Timeline } from '../../src/world/timeline/timeline.ts';
import { UndoHistory } from '../../src/world/undo-history.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { at, goTo, opened, saveOf, scrubbed, send, toggle, worldOf } from '../support/worlds.ts';

const GLIDER = picture`
  .o.
  ..o
  ooo`;
const random = (side, seed = 1) => ({
  type: 'random',
  near: { ...at(0, 0), width: BigInt(side), height: BigInt(side) },
  density: 0.5,
  seed,
});
const CROP = { type: 'reshape', topology: plane(2, 2) };

test.each([
  ['Clear', 'clear'],
  ['Random', random(8)],
  ['a board that is too small', CROP],
])('%s can be undone after a save, past and all', (_, command) => {
  const world = worldOf({ cells: GLIDER });
  const drawn = send(world, goTo(4), toggle(9, 9), goTo(5));
  const past = scrubbed(world);
  send(world, goTo(5), command);
  const again = opened(saveOf(world));
  expect(send(again, 'undo')).toEqual(drawn);
  expect(scrubbed(again)).toEqual(past);
});

test('a reopened world undoes as the one that was saved would have', () => {
  const small = fc.integer({ min: 0, max: 6 });
  const command = fc.oneof(
    fc.constantFrom('clear', 'undo', 'redo', 'step', CROP),
    small.map((generation) => goTo(generation)),
    small.map((seed) => random(4, seed)),
    fc.tuple(small, small).map(([x, y]) => toggle(x - 1, y - 1)),
  );
  fc.assert(
    fc.property(fc.array(command, { maxLength: 12 }), (commands) => {
      const world = worldOf({ cells: GLIDER });
      send(world, ...commands);
      const again = opened(saveOf(world));
      while (world.status().canUndo) expect(send(again, 'undo')).toEqual(send(world, 'undo'));
      expect(again.status().canUndo).toBe(false);
    }),
    { numRuns: 40 },
  );
});

test('a Clear that only the journal holds can be undone, to the edits just before it', () => {
  const world = worldOf({ cells: GLIDER });
  const again = opened(saveOf(world));
  const states = [];
  const amendments = [toggle(9, 9), 'clear'].map((command) => {
    const { timeline } = world.destination;
    states.push(send(world, command));
    return amendmentBetween(timeline, world.destination);
  });
  again.amend(amendments);
  expect(send(again, 'undo')).toEqual(states[0]);
});

test('a step and a tap that only the journal held can be undone after the next save', () => {
  const world = worldOf({ cells: GLIDER });
  const again = opened(saveOf(world));
  const states = [];
  again.amend(
    ['step', toggle(9, 9)].map((command) => {
      const { timeline } = world.destination;
      states.push(send(world, command));
      return amendmentBetween(timeline, world.destination);
    }),
  );
  expect(send(opened(saveOf(again)), 'undo')).toEqual(states[0]);
});

test('Redo on the way to a far generation can be undone after a save, which goes on there', () => {
  const world = worldOf({ cells: GLIDER });
  send(world, toggle(9, 9), 'undo');
  world.apply(goTo(1000));
  world.apply({ type: 'redo' });
  expect(send(opened(saveOf(world)), 'undo')).toEqual(send(worldOf({ cells: GLIDER }), goTo(1000)));
});

test('a save keeps the last 100 steps', () => {
  const tapped = worldOf({});
  for (let x = 0; x < 120; x++) send(tapped, toggle(x, 0));
  expect(saveOf(tapped).timeline.undo).toHaveLength(100);
});

describe('of steps that take more than 2 MB, a save keeps', () => {
  /** Each world was replaced by the next. Gives the places of those that are saved, the nearest first. */
  function savedOf(worlds) {
    const history = new UndoHistory(Infinity);
    const timelineOf = ({ megabytes, name, ran = 0, edited }, place) => {
      const opening = { generation: 0n, x: place, tree: new Uint32Array(megabytes * 2 ** 18) };
      const edits = edited ? [{ generation: 0n, edit: { type: 'draw', cells: [] } }] : [];
      return Timeline.from({ name }, { opening, edits, end: BigInt(ran), samples: [] });
    };
    history.past.push(...worlds.map(timelineOf).map((timeline) => ({ timeline, generation: 0n })));
    return history.stepsToSave(timelineOf({ megabytes: 0 })).map(({ opening }) => opening.x);
  }
  const soup = { megabytes: 3 };

  test('the nearest, however large', () => {
    expect(savedOf([soup, { megabytes: 60 }])).toEqual([1]);
  });

  test.each([{ edited: true }, { name: 'Mine' }, { ran: 1 }])(
    'a world with %j behind soups',
    (mark) => {
      expect(savedOf([{ megabytes: 60, ...mark }, soup, soup, soup])).toEqual([3, 0]);
    },
  );

  test('a small world behind any', () => {
    expect(savedOf([{ megabytes: 1 }, soup, soup, { megabytes: 60 }])).toEqual([3, 0]);
  });

  test('no more once they have passed 16 MB', () => {
    expect(savedOf(Array(9).fill({ ...soup, edited: true }))).toEqual([8, 7, 6, 5, 4, 3]);
  });
});

test('a world behind a soup that the save left out is undone to', () => {
  const world = worldOf({ cells: GLIDER });
  const drawn = send(world, goTo(4), toggle(9, 9));
  // Each of these takes a little over half a megabyte.
  for (let seed = 0; seed < 6; seed++) world.apply(random(2048, seed));
  const again = opened(saveOf(world));
  for (let step = 0; step < 4; step++) again.apply({ type: 'undo' });
  expect(send(again, 'undo')).toEqual(drawn);
});

test.each([{ kept: 7 }, { kept: 0.5 }, { generation: '-1' }])(
  'a step with %j is damage, which spares the present',
  (damage) => {
    const world = worldOf({ cells: GLIDER });
    send(world, toggle(9, 9));
    const saved = saveOf(world);
    Object.assign(saved.timeline.undo[0], damage);
    expect(decodeContents(saved)).toMatchObject({ pastLost: true, pattern: { generation: 0n } });
  },
);

test('the steps in a save of version 2 can be undone', () => {
  const file = new URL('../storage/cleared-world-version-2.json', import.meta.url);
  const world = opened(fromTreeJson(readFileSync(file, 'utf8')));
  send(world, 'undo');
  expect(world.status()).toMatchObject({ generation: 4n, population: 6n });
  send(world, 'undo');
  expect(drawingOf(world.pattern().cells)).toEqual(drawingOf(GLIDER));
});
