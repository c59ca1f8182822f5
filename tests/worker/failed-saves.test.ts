import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { Notices } from '../../src/ui/shared/notices.ts';
import { WorldSession } from '../../src/worker/world-session.ts';
import { builds } from '../support/engines.ts';

// No timer fires, so a world is saved only when a test says so.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals(), vi.restoreAllMocks()));

/** A session whose open world, Large, is the only one for which storage has no room. */
async function withLargeWorld() {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (value.pattern?.name === 'Large') throw new DOMException('full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  const [listeners, notices] = [{}, new Notices()];
  notices.listenTo({ on: (name, listener) => (listeners[name] = listener) });
  const frameLoop = { show: (world) => (frameLoop.world = world) };
  const emit = (name, value) => listeners[name]?.(value);
  const session = new WorldSession(frameLoop, async () => builds.simd, emit);
  await session.resume();
  await session.open(createPattern({ name: 'Large' }));
  const warnings = async () => (await session.save(), notices.shown.value.map(({ text }) => text));
  return { session, large: session.id, warnings };
}

const NOT_SAVED = [expect.stringMatching(/^Your world is not being saved: .*storage is full/)];

test('the warning of a failed save comes back with its world', async () => {
  const { session, large, warnings } = await withLargeWorld();
  expect(await warnings()).toEqual(NOT_SAVED);
  await session.open(createPattern({ name: 'Small' }));
  expect(await warnings()).toEqual([]);
  await session.reopen(large);
  expect(await warnings()).toEqual(NOT_SAVED);
});

test('it does not tell the user to save a world that is only looked at in its place', async () => {
  const { session, warnings } = await withLargeWorld();
  expect(await warnings()).toEqual(NOT_SAVED);
  await session.open(createPattern({ name: 'A wonder' }), undefined, { kept: false });
  expect(await warnings()).toEqual([]);
});
