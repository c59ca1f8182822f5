import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { SavedWorlds } from '../../src/storage/saved-worlds.ts';
import { WonderSession } from '../../src/worker/wonder-session.ts';
import { WorldSession } from '../../src/worker/world-session.ts';
import { builds } from '../support/engines.ts';
import { toggle } from '../support/worlds.ts';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.unstubAllGlobals());

async function start({ kept = true } = {}) {
  const frameLoop = { show: (world) => (frameLoop.world = world) };
  const session = new WorldSession(frameLoop, async () => builds.simd, vi.fn());
  session.makeCurrent(await session.create({ pattern: createPattern({ name: 'Mine' }) }, { kept }));
  session.show();
  async function stored() {
    await session.save();
    return (await new SavedWorlds(session.store).list()).map(({ name }) => name).sort();
  }
  const shown = () => frameLoop.world.status();
  return { session, frameLoop, stored, shown, wonders: new WonderSession(session) };
}

test('after several wonders and their switches, my world comes back, and is the only one', async () => {
  const { session, wonders, stored, shown } = await start();
  session.current.apply(toggle(3, 4), 1);
  await wonders.open('five-cells', 0);
  await wonders.open('not-gate', 0);
  await wonders.flip(0);
  expect(wonders.read().inputs).toEqual([true]);
  await wonders.close();
  expect(shown()).toMatchObject({ name: 'Mine', population: 1n, canUndo: true });
  expect(await stored()).toEqual(['Mine']);
});

test('a wonder that is kept is saved with its flips, and stays on the board', async () => {
  const { session, wonders, stored, shown } = await start();
  await wonders.open('not-gate', 0);
  expect(await wonders.keep()).toBe(true);
  await wonders.flip(0);
  expect(session.autosave.safe).toBe(true);
  expect(await wonders.close()).toBeUndefined();
  expect(shown().name).toBe('A NOT gate');
  expect(await stored()).toEqual(['A NOT gate', 'Mine']);
});

test('a flip neither starts the clock nor holds it, and can be undone', async () => {
  const { session, wonders, shown } = await start();
  await wonders.open('not-gate', 0);
  await wonders.flip(0);
  expect(shown().running).toBe(false);
  session.current.apply({ type: 'undo' }, 1);
  expect(wonders.read().inputs).toEqual([false]);
  session.current.apply({ type: 'play' }, 2);
  await wonders.flip(0);
  expect(shown()).toMatchObject({ running: true, held: false });
});

test('the way back leads to a world that was never saved, or past one that was deleted', async () => {
  const newcomer = await start({ kept: false });
  await newcomer.wonders.open('maze', 0);
  await newcomer.wonders.close();
  expect(newcomer.shown().name).toBe('Mine');

  const { session, wonders, shown } = await start();
  const { id } = session;
  await wonders.open('maze', 0);
  await new SavedWorlds(session.store).remove(id);
  await wonders.close();
  expect(shown()).toMatchObject({ name: undefined, population: 0n });
});

test('a late flip leaves another world alone, and a wonder resumes no later than its end', async () => {
  const { session, wonders, shown } = await start();
  await wonders.open('spaceship-race', 1e15);
  expect(shown().generation).toBe(210n);
  await wonders.open('not-gate', 0);
  await session.open(createPattern());
  await wonders.flip(0);
  expect(shown()).toMatchObject({ population: 0n, canUndo: false });
  expect(wonders.read()).toBeUndefined();
});

test('a wonder stops at its end, and never passes it, until it is kept and closed', async () => {
  const { session, wonders, shown } = await start();
  await wonders.open('spaceship-race', 200);
  const { world } = session;
  world.apply({ type: 'speed', speed: Infinity });
  world.apply({ type: 'play' });
  world.work(Infinity);
  expect(shown()).toMatchObject({ generation: 210n, running: false, timeline: { end: 210n } });

  await wonders.keep();
  await wonders.close();
  world.apply({ type: 'goTo', generation: 200n });
  while (shown().timeline.seek) world.work(Infinity);
  world.apply({ type: 'play' });
  world.work(Infinity);
  expect(shown().generation).toBeGreaterThan(210n);
});
