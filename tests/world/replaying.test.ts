// A replay takes time, but for the user the world is at its end from the start.

import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { SavedWorlds } from '../../src/storage/saved-worlds.ts';
import { fromTreeJson } from '../../src/storage/tree-json.ts';
import { decodeContents } from '../../src/storage/world-reader.ts';
import { deleteWorld } from '../../src/worker/delete-world.ts';
import { beginPicture } from '../../src/worker/picture-export.ts';
import { patternOf } from '../../src/worker/taking-turns.ts';
import { WorldSession } from '../../src/worker/world-session.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';
import { at, goTo, opened, saveOf, send, toggle, worldOf } from '../support/worlds.ts';

const R_PENTOMINO = picture`
  .oo
  oo.
  .o.`;
const END = 1000n;
/** At generation 4, on its way to 999. */
const FIXTURE = fromTreeJson(
  readFileSync(new URL('../storage/replaying-world-version-2.json', import.meta.url), 'utf8'),
);
const unedited = () => worldOf({ cells: R_PENTOMINO });
const saveAtEnd = () => {
  const world = unedited();
  send(world, goTo(END));
  return saveOf(world);
};
const beforeEnd = () => send(unedited(), goTo(END - 1n));

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => (vi.unstubAllGlobals(), vi.restoreAllMocks()));

/** As on a slow device, where the head start of a replay does not get far. */
function slowly(act) {
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2));
  act();
  clock.mockRestore();
}

/** A reopened world has no keyframes on the way. */
function stepBackSlowly(world = opened(saveAtEnd())) {
  slowly(() => world.apply({ type: 'stepBack' }));
  expect(world.generation).toBeLessThan(END - 1n);
  return world;
}

test.each([
  ['Clear', { type: 'clear' }],
  ['Random', { type: 'random', near: { ...at(0, 0), width: 8n, height: 8n }, density: 1, seed: 1 }],
  ['a tap', toggle(9, 9)],
  ['a stamp', { type: 'place', cells: picture`oo` }],
  ['a new rule', { type: 'reshape', rule: parseRule('B36/S23') }],
])('Undo of %s in the middle of a replay leads to its end', (_, command) => {
  const world = stepBackSlowly();
  world.apply(command);
  expect(send(world, 'undo')).toEqual(beforeEnd());
});

test('a stroke that turns out to be a pinch does not end it', () => {
  const world = stepBackSlowly();
  world.apply({ type: 'stroke', points: [at(9, 9)] });
  expect(send(world, 'cancelStroke')).toEqual(beforeEnd());
});

test('Undo of a Clear in the middle of a jump leads only as far as that had come', () => {
  const world = unedited();
  world.apply(goTo(END));
  world.apply({ type: 'clear' });
  expect(send(world, 'undo')).toEqual(send(unedited()));
});

test('it goes on from a save, unless it was cancelled', () => {
  const world = stepBackSlowly();
  expect(send(opened(saveOf(world)))).toEqual(beforeEnd());
  world.apply({ type: 'pause' });
  expect(send(opened(saveOf(world)))).toEqual(send(world));
});

test('it goes on from the fixture of such a save', () => {
  const world = opened(FIXTURE);
  expect(world.generation).toBeLessThan(END - 1n);
  expect(send(world)).toEqual(beforeEnd());
});

test.each(['-1', '1001'])('a save whose replay ends at %s has a damaged timeline', (replayTo) => {
  const saved = saveOf(stepBackSlowly());
  const damaged = { ...saved, timeline: { ...saved.timeline, replayTo } };
  expect(decodeContents(damaged).pastLost).toBe(true);
});

test('a file waits for its end', async () => {
  const world = stepBackSlowly();
  const packing = patternOf({ world });
  send(world);
  const { generation, cells } = await packing;
  expect([generation, sameCells(cells, world.pattern().cells)]).toEqual([END - 1n, true]);
});

test.each(['svg', 'gif'])('so does a picture, as %s', async (format) => {
  const world = stepBackSlowly();
  const animation = { frames: 2, step: 1n, framesASecond: 10 };
  const options = { format, size: 200, theme: 'dark', animation };
  const make = async () => {
    const takeTurn = await beginPicture({ world }, true, builds.simd, options);
    for (;;) {
      const outcome = takeTurn();
      if (outcome instanceof Blob) return outcome.text();
    }
  };
  const early = make();
  send(world);
  expect(await early).toBe(await make());
});

test('neither waits once another world is on the board', async () => {
  const board = { world: stepBackSlowly() };
  const packing = patternOf(board);
  board.world = unedited();
  await expect(packing).rejects.toThrow('did not reach generation 999');
});

test('if it is cancelled, they are not made of the way there', async () => {
  const world = stepBackSlowly();
  const packing = patternOf({ world });
  world.apply({ type: 'pause' });
  await expect(packing).rejects.toThrow('did not reach generation 999');
});

test('steps that lead past the end of the timeline leave it a replay as far as that', () => {
  const world = opened(FIXTURE);
  slowly(() => ['step', 'step'].forEach((type) => world.apply({ type })));
  expect([world.destination.generation, world.replayTo]).toEqual([END + 1n, END]);
});

/** Its board works on the world whenever storage is busy, as a real one would. */
async function sessionInReplay() {
  const board = { show: (world) => (board.world = world) };
  const session = new WorldSession(board, async () => builds.simd, vi.fn());
  await session.resume();
  await session.switchTo(await session.create(decodeContents(saveAtEnd())));
  await session.save();
  stepBackSlowly(session.world);
  const { save } = session.store;
  vi.spyOn(session.store, 'save').mockImplementation(function (...given) {
    if (board.world.idleFor() === 0) board.world.work(0);
    return save.apply(this, given);
  });
  return session;
}

test('a world that is left meanwhile is safe, and goes on when it is opened again', async () => {
  const session = await sessionInReplay();
  const { id } = session;
  expect(await session.switchTo(await session.create({ pattern: createPattern() }))).toBe(true);
  await session.reopen(id);
  expect(send(session.world)).toEqual(beforeEnd());
});

test('so does one that is deleted meanwhile, and brought back', async () => {
  const session = await sessionInReplay();
  const { deleted } = await deleteWorld(session, session.id);
  expect(await session.store.ids()).not.toContain(deleted.id);
  await new SavedWorlds(session.store).add(deleted);
  await session.reopen(deleted.id);
  expect(send(session.world)).toEqual(beforeEnd());
});
