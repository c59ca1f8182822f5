import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { WorldSession } from '../../src/worker/world-session.ts';
import { builds } from '../support/engines.ts';
import { toggle } from '../support/worlds.ts';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.unstubAllGlobals());

/** A session with one world of the user's own, that goes on to look at another. */
async function looking() {
  const events = [];
  const frameLoop = { show: (world) => (frameLoop.world = world) };
  const emit = (name, value) => events.push([name, value]);
  const session = new WorldSession(frameLoop, async () => builds.simd, emit);
  await session.resume();
  session.current.keep();
  session.current.apply({ type: 'speed', speed: 30 }, 0);
  const own = session.id;
  await session.switchTo(await session.create({ pattern: createPattern() }, { kept: false }));
  const stored = async () => (await session.save(), (await session.store.ids()).sort());
  const told = (name) => events.filter((event) => event[0] === name).map((event) => event[1]);
  return { session, own, stored, told };
}

test('a world that is only looked at leaves nothing behind, not even its pace', async () => {
  const { session, own, stored, told } = await looking();
  session.current.apply({ type: 'speed', speed: Infinity, leap: 32 }, 1);
  session.current.apply({ type: 'goTo', generation: 100n }, 2);
  expect(await stored()).toEqual([own]);
  expect(told('saved').at(-1)).toBe(own);

  await session.open(createPattern());
  expect(await stored()).toEqual([own, session.id].sort());
  expect(told('left')).toEqual([]);
  expect(session.world.pace).toMatchObject({ speed: 30, leap: 0 });
});

test('the pace that a script gave a world stays with it, though it is kept and reopened', async () => {
  const { session } = await looking();
  session.current.apply({ type: 'speed', speed: 250, scripted: true }, 1);
  session.autosave.viewChanged({ origin: { x: 0n, y: 0n }, matrix: [8, 0, 0, 8, 0, 0] });
  session.current.keep();
  const scene = session.id;
  await session.open(createPattern());
  expect(session.world.pace.speed).toBe(30);
  await session.reopen(scene);
  expect(session.world.pace.speed).toBe(250);
  await session.open(createPattern());
  expect(session.world.pace.speed).toBe(30);
});

test('the first edit makes it one of My worlds', async () => {
  const { session, own, stored, told } = await looking();
  expect(session.current.apply(toggle(0, 0), 1)).toBeDefined();
  expect(await stored()).toEqual([own, session.id].sort());
  expect(told('saved').at(-1)).toBe(session.id);
});

test('undoing an edit that was not the user’s keeps nothing, and notes nothing', async () => {
  const { session, own, stored } = await looking();
  session.world.apply(toggle(0, 0));
  expect(session.current.apply({ type: 'undo' }, 1)).toBeUndefined();
  expect(await stored()).toEqual([own]);
});
