import 'fake-indexeddb/auto';
import { forceCloseDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { deleteDB, openDB, unwrap } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { SavedWorlds } from '../../src/storage/saved-worlds.ts';
import { WorldStore } from '../../src/storage/world-store.ts';
import { drawingOf, picture } from '../support/picture.ts';

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals(), vi.restoreAllMocks()));

/** A tab that has a world open, and saves a drawing over it, a second after the last. */
function writer(name, stored = { id: 'one' }) {
  const store = new WorldStore();
  let count = 0;
  return {
    store,
    async save(drawing) {
      vi.setSystemTime(Date.now() + 1000);
      const pattern = createPattern({ cells: picture(drawing) });
      const revision = { writer: name, count: ++count, through: 0 };
      return (stored = await store.save({ pattern, revision }, stored));
    },
  };
}

/** The drawing of every saved world, the latest first. */
async function drawings() {
  const store = new WorldStore();
  const worlds = await Promise.all((await store.ids()).map((id) => store.load(id)));
  return worlds.map(({ pattern }) => drawingOf(pattern.cells));
}

describe('revisions', () => {
  test('each save takes the place of the last, and has the revision that it was given', async () => {
    const { store, save } = writer('a');
    await save('o');
    const expected = { id: 'one', revision: { writer: 'a', count: 2, through: 0 } };
    expect(await save('oo')).toEqual(expected);
    expect((await store.load('one')).ref).toEqual(expected);
    expect(await drawings()).toEqual(['oo']);
  });

  test('a save goes on from the numbered revision of version 1', async () => {
    const { store, save } = writer('a');
    await save('o');
    await (await store.database()).put('worlds', { ...(await store.get('one')), revision: 7 });
    await writer('b', (await store.load('one')).ref).save('oo');
    expect(await drawings()).toEqual(['oo']);
  });

  test('a name given in another tab outlasts the next save', async () => {
    const { store, save } = writer('a');
    await save('o');
    await new SavedWorlds(new WorldStore()).rename('one', 'Pond');
    expect((await save('oo')).id).toBe('one');
    expect((await store.load('one')).title).toBe('Pond');
  });
});

describe('two writers', () => {
  test('the second saves a copy, and each then keeps to its own', async () => {
    const first = writer('a');
    const second = writer('b', await first.save('o'));
    await first.save('oo');
    const copy = await second.save('ooo');
    expect(copy.id).not.toBe('one');
    expect([(await first.save('o.o')).id, (await second.save('o..o')).id]).toEqual([
      'one',
      copy.id,
    ]);
    expect(await drawings()).toEqual(['o..o', 'o.o']);
  });

  test('of two saves at the same moment, neither is lost', async () => {
    const opened = await writer('a').save('o');
    await Promise.all([writer('b', opened).save('oo'), writer('c', opened).save('ooo')]);
    expect((await drawings()).sort()).toEqual(['oo', 'ooo']);
  });

  test('a world that another tab deleted is saved anew', async () => {
    const { store, save } = writer('a');
    await save('o');
    await new SavedWorlds(new WorldStore()).remove('one');
    await expect(store.load('one')).rejects.toThrow('no longer on this device');
    await save('oo');
    expect(await drawings()).toEqual(['oo']);
  });
});

describe('views and order', () => {
  const VIEW = { ...DEFAULT_VIEW, origin: { x: 10n ** 30n, y: -1n } };

  test('a view comes back with its own world only, and outlasts a save', async () => {
    const { store, save } = writer('a');
    await save('o');
    await writer('b', { id: 'two' }).save('oo');
    await store.saveView('one', VIEW);
    await save('ooo');
    expect((await store.load('one')).view.origin).toEqual(VIEW.origin);
    expect((await store.load('two')).view).toBeUndefined();
  });

  test('the world saved last comes first, and looking around changes nothing', async () => {
    const [a, b, c] = ['a', 'b', 'c'].map((id) => writer(id, { id }));
    for (const tab of [b, a, c, b]) await tab.save('o');
    const { revision } = await a.store.get('a');
    await a.store.saveView('a', VIEW);
    expect(await a.store.ids()).toEqual(['b', 'c', 'a']);
    expect((await a.store.get('a')).revision).toEqual(revision);
  });
});

describe('failures', () => {
  test('a save that cannot be read is left as it is', async () => {
    const { store, save } = writer('a');
    await save('o');
    const newer = { ...(await store.get('one')), version: 99 };
    await (await store.database()).put('worlds', newer);
    await expect(store.load('one')).rejects.toThrow('a newer version');
    expect(await store.get('one')).toEqual(newer);
  });

  test('a write that is aborted after it seemed to work fails, and keeps the last save', async () => {
    const { save } = writer('a');
    await save('o');
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (value) {
      const request = put.call(this, value);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    });
    await expect(save('oo')).rejects.toMatchObject({ name: 'AbortError' });
    expect(await drawings()).toEqual(['o']);
    await save('ooo');
    expect(await drawings()).toEqual(['ooo']);
  });

  test('a connection that was refused is asked for again', async () => {
    const { save } = writer('a');
    // The refusal comes as the answer to a request, as it does from a browser.
    (await openDB('petri', 2)).close();
    await expect(save('o')).rejects.toMatchObject({ name: 'VersionError' });
    await deleteDB('petri');
    await save('oo');
    expect(await drawings()).toEqual(['oo']);
  });

  test.each([
    ['says so', (database) => forceCloseDatabase(database)],
    ['says nothing', (database) => database.close()],
  ])('a connection is opened again if the browser closes it and %s', async (_, close) => {
    const { store, save } = writer('a');
    await save('o');
    close(unwrap(await store.database()));
    await save('oo');
    expect(await drawings()).toEqual(['oo']);
  });

  test('an open store does not keep a later version from upgrading the database', async () => {
    await writer('a').save('o');
    const outcome = await new Promise((resolve) => {
      void openDB('petri', 2, { blocked: () => resolve('blocked') }).then(() => resolve('opened'));
    });
    expect(outcome).toBe('opened');
  });
});
