import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { populationOf } from '../../src/core/cells/cells.ts';
import { packTree } from '../../src/core/cells/packed-cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { exportAll, importAll } from '../../src/storage/backup.ts';
import { SavedWorlds } from '../../src/storage/saved-worlds.ts';
import { fromTreeJson } from '../../src/storage/tree-json.ts';
import { decodeContents } from '../../src/storage/world-reader.ts';
import { WorldStore } from '../../src/storage/world-store.ts';
import { engineOptions, memoryBudget } from '../../src/worker/memory-budget.ts';
import { WorldSession } from '../../src/worker/world-session.ts';
import { packFrame, unpackFrame } from '../../src/world/timeline/packed-frame.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';
import { send, toggle, worldOf } from '../support/worlds.ts';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => (vi.unstubAllGlobals(), vi.restoreAllMocks()));

/** So many blocks, all different, and `apart` blocks apart. */
function patternOf(blocks, apart = 1) {
  const builder = new CellsBuilder();
  for (let at = 0; at < blocks; at++) {
    const [left, y] = [32 * apart * (at % 256), 32 * apart * (at >> 8) + 5];
    for (let bit = 0; bit < 31; bit++) if (((at + 1) >> bit) & 1) builder.set(left + bit + 1, y);
  }
  return createPattern({ cells: builder.build() });
}

const LARGE = patternOf(32_000);
const bytesOf = ({ cells }) => Buffer.from(packTree(cells).slice().buffer);
const isLarge = ({ pattern }) => bytesOf(pattern).equals(bytesOf(LARGE));

describe('a tree of more than 4 MB', () => {
  const revision = (count) => ({ writer: 'a', count, through: 0 });
  const partsIn = async (store) => (await store.database()).getAllKeys('views');

  async function stored() {
    const store = new WorldStore();
    const ref = await store.save({ pattern: LARGE, revision: revision(1) }, { id: 'one' });
    return { store, ref, worlds: new SavedWorlds(store) };
  }

  test('opens from parts as they have been stored since version 3', async () => {
    const store = new WorldStore();
    const database = await store.database();
    const part = new Uint32Array(2 ** 18);
    part.set([1, 0b111]);
    await database.put('views', part, ['one', 0, 0]);
    await database.put('worlds', {
      ...{ id: 'one', savedAt: 1, revision: revision(1), version: 3, joinedVersion: 2 },
      pattern: {
        version: 1,
        comments: [],
        rule: 'B3/S23',
        generation: '0',
        x: '0',
        y: '0',
        tree: 33,
      },
    });
    expect(populationOf((await store.load('one')).pattern.cells)).toBe(3n);
  });

  const fixture = (name) => fromTreeJson(readFileSync(new URL(name, import.meta.url), 'utf8'));

  async function storeWith({ record, parts }) {
    const store = new WorldStore();
    const database = await store.database();
    await database.put('worlds', record);
    for (const { key, words, tree } of parts) {
      // The file leaves out the zeros that fill each part.
      const part = new Uint32Array(words);
      part.set(tree);
      await database.put('views', part, key);
    }
    return store;
  }

  test('opens whole from the fixture of version 4, whose undo is in parts too', async () => {
    const store = await storeWith(fixture('world-version-4.json'));
    const { pattern, recording } = await store.load('one');
    expect({ pattern, recording }).toEqual(decodeContents(fixture('cleared-world-version-2.json')));
  });

  test('opens whole from the fixture of version 3, whose past is in parts too', async () => {
    const store = await storeWith(fixture('world-version-3.json'));
    const { pattern, recording } = await store.load('one');
    const whole = decodeContents(fixture('world-version-2.json'));
    expect(recording.edits).toHaveLength(5);
    expect({ pattern, recording }).toEqual(whole);
  });

  test('is stored in parts, which go when the world shrinks', async () => {
    const { store, ref } = await stored();
    expect(await partsIn(store)).toEqual([0, 1, 2, 3, 4].map((part) => ['one', 0, part]));
    expect(isLarge(await store.load('one'))).toBe(true);
    await store.save({ pattern: patternOf(1), revision: revision(2) }, ref);
    expect(await partsIn(store)).toEqual([]);
    expect((await store.get('one')).version).toBe(2);
  });

  test('outlasts a new name, a copy, a deletion that is undone, and another tab’s save', async () => {
    const { store, worlds } = await stored();
    await worlds.rename('one', 'Large');
    const deleted = await worlds.remove('one');
    expect(await partsIn(store)).toEqual([]);
    await worlds.add(deleted);
    await worlds.duplicate('one');
    const other = await store.save({ pattern: patternOf(1), revision: revision(9) }, { id: 'one' });
    const ids = (await store.ids()).filter((id) => id !== other.id);
    expect(ids).toHaveLength(2);
    for (const id of ids) expect(isLarge(await store.load(id))).toBe(true);
  });

  test('is kept when the next save fails halfway', async () => {
    const { store, ref } = await stored();
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key?.[2] === 2) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    const saving = store.save({ pattern: patternOf(33_000), revision: revision(2) }, ref);
    await expect(saving).rejects.toMatchObject({ name: 'QuotaExceededError' });
    expect(isLarge(await store.load('one'))).toBe(true);
  });

  test('that lacks a part is called damaged', async () => {
    const { store } = await stored();
    await (await store.database()).delete('views', ['one', 0, 3]);
    await expect(store.load('one')).rejects.toThrow('its cells are damaged');
  });

  test('is exported whole, in version 2', async () => {
    const { store, worlds } = await stored();
    const { file } = await exportAll([() => store.get('one')]);
    const [{ version, pattern }] = JSON.parse(await file.text()).worlds;
    expect([version, pattern.tree === bytesOf(LARGE).toString('base64url')]).toEqual([2, true]);
    await worlds.remove('one');
    await importAll(worlds, file);
    expect(isLarge(await store.load('one'))).toBe(true);
  });
});

describe('a large world that has been cleared', () => {
  // No timer fires, so it is saved only when a test says so.
  beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
  afterEach(() => vi.useRealTimers());

  async function started(id) {
    const board = { show: (world) => (board.world = world) };
    const session = new WorldSession(board, async () => builds.simd, vi.fn());
    await session.resume(id);
    return session;
  }

  async function cleared() {
    const session = await started();
    session.makeCurrent(await session.create({ pattern: LARGE }));
    send(session.world, 'clear', toggle(0, 0));
    return session;
  }

  function isBackAfter(steps, { world }) {
    for (let step = 0; step < steps; step++) world.apply({ type: 'undo' });
    return sameCells(world.pattern().cells, LARGE.cells);
  }

  test('comes back with Undo after a reload, and from a backup', async () => {
    const session = await cleared();
    const { id, store } = session;
    await session.save();
    expect((await (await store.database()).get('worlds', id)).version).toBe(4);
    expect(isBackAfter(2, await started(id))).toBe(true);

    const { file } = await exportAll([() => store.get(id)]);
    const worlds = new SavedWorlds(store);
    await worlds.remove(id);
    expect(await (await store.database()).getAllKeys('views')).toEqual([]);
    await importAll(worlds, file);
    expect(isBackAfter(2, await started(id))).toBe(true);
  });

  test('is not written again by later saves, nor after a reload', async () => {
    const first = await cleared();
    await first.save();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    send(first.world, toggle(1, 0));
    await first.save();
    const second = await started(first.id);
    send(second.world, toggle(2, 0));
    await second.save();
    expect(put.mock.calls.map(([record]) => record.id)).toEqual([first.id, first.id]);
    expect(isBackAfter(4, await started(first.id))).toBe(true);
  });

  test('gives way to the present where there is no room for both, until there is', async () => {
    const { put } = IDBObjectStore.prototype;
    const full = vi
      .spyOn(IDBObjectStore.prototype, 'put')
      .mockImplementation(function (value, key) {
        if (value.timeline?.undo) throw new DOMException('full', 'QuotaExceededError');
        return put.call(this, value, key);
      });
    // Both tries then write the same revision at the same time.
    vi.spyOn(Date, 'now').mockReturnValue(1);
    const session = await cleared();
    expect(await session.save()).toBe(true);
    expect((await started(session.id)).world.status()).toMatchObject({
      population: 1n,
      canUndo: false,
    });

    full.mockRestore();
    send(session.world, toggle(1, 0));
    await session.save();
    expect(isBackAfter(3, await started(session.id))).toBe(true);
  });
});

test('whichever large trees a series of saves share, each save opens whole', async () => {
  const frames = [LARGE, patternOf(33_000), patternOf(1)].map(packFrame);
  const frame = fc.constantFrom(...frames.keys());
  const save = fc.record({ trees: fc.tuple(frame, frame, frame, frame), fails: fc.boolean() });
  const { put } = IDBObjectStore.prototype;
  const treesOf = ({ pattern, timeline }) =>
    [pattern, timeline.opening, ...timeline.undo.map(({ opening }) => opening)].map(({ tree }) =>
      frames.findIndex((frame) =>
        Buffer.from(frame.tree.slice().buffer).equals(Buffer.from(tree.buffer)),
      ),
    );
  const property = fc.asyncProperty(
    fc.array(save, { minLength: 4, maxLength: 6 }),
    async (saves) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const store = new WorldStore();
      let [ref, stored] = [{ id: 'one' }];
      for (const [count, { trees, fails }] of saves.entries()) {
        vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
          if (fails && !key) throw new DOMException('full', 'QuotaExceededError');
          return put.call(this, value, key);
        });
        const [present, opening, ...undone] = trees.map((index) => frames[index]);
        const past = { edits: [], end: 0n, kept: 0, generation: 0n, samples: [] };
        const recording = {
          ...past,
          opening,
          undo: undone.map((opening) => ({ ...past, opening })),
        };
        const revision = { writer: 'a', count, through: 0 };
        const saving = store.save({ pattern: unpackFrame(present), recording, revision }, ref);
        if (fails) await expect(saving).rejects.toThrow('full');
        else [ref, stored] = [await saving, trees];
        if (stored) expect(treesOf(await store.get('one'))).toEqual(stored);
      }
    },
  );
  await fc.assert(property, { numRuns: 8 });
});

test('time waits while a large world is packed for its save, and an edit meanwhile is in it', () => {
  const world = worldOf(patternOf(9000));
  world.apply({ type: 'speed', speed: Infinity });
  world.apply({ type: 'play' });
  expect(world.prepareToSave(0)).toBe(false);
  world.work(50);
  expect(world.generation).toBe(0n);

  const { population } = world.status();
  world.apply(toggle(0, 0));
  while (!world.prepareToSave(0));
  expect(populationOf(world.pattern().cells)).toBe(population + 1n);
  world.apply({ type: 'step' });
  while (world.idleFor() === 0) world.work(1);
  expect(world.generation).toBe(1n);
});

test.each([
  [undefined, 256],
  [0.5, 64],
  [2, 128],
  [4, 256],
  [32, 512],
])('a device of %s GB has a budget of %d MB', (deviceMemory, budget) => {
  vi.stubGlobal('navigator', { deviceMemory });
  expect(memoryBudget()).toBe(budget);
});

test('a world that is too large for this device still opens from its save', async () => {
  vi.stubGlobal('navigator', { deviceMemory: 1 });
  const topology = { ...createPattern().topology, kind: 'plane', width: 1e6, height: 1e6 };
  const pattern = { ...patternOf(125_000), topology };
  const create = (from, options) => builds.simd(from, { ...engineOptions(), ...options });
  const session = new WorldSession({}, async () => create, vi.fn());
  await expect(session.create({ pattern })).rejects.toThrow('outgrown its memory budget');

  const { world } = await session.create({ pattern, ref: { id: 'one', revision: 1 } });
  expect(world.status().population).toBe(populationOf(pattern.cells));
});

test('a rewound world gets the room to reach the end of its timeline, and no other does', async () => {
  const topology = { ...createPattern().topology, kind: 'plane', width: 1e6, height: 1e6 };
  const pattern = { ...patternOf(2000, 4), topology, rule: parseRule('B1/S1') };
  const create = (from, options) => builds.simd(from, { memory: 4, ...options });
  const session = new WorldSession({}, async () => create, vi.fn());
  const reopened = async (end) => {
    const recording = { opening: packFrame(pattern), edits: [], end, samples: [] };
    return (await session.create({ pattern, recording, ref: { id: 'one', revision: 1 } })).world;
  };
  const runTo40 = (world) => {
    world.apply({ type: 'goTo', generation: 40n });
    while (world.idleFor() === 0) world.work(50);
    return world.generation;
  };
  const [fresh, rewound] = [await reopened(0n), await reopened(40n)];
  expect(() => runTo40(fresh)).toThrow('outgrown its memory budget');
  expect(runTo40(rewound)).toBe(40n);
});

test('where memory is tight, many cells that repeat little start on tiles', () => {
  const pattern = patternOf(66_000);
  const nameIf = (tight) => builds.simd(pattern, { memory: 42, tight }).name;
  expect([nameIf(false), nameIf(true)]).toEqual(['hashlife', 'tiles']);
});

test('a large world that was only loaded is ready to save, and any change to it is in the next', () => {
  const vast = patternOf(64_000);
  const world = worldOf(vast);
  const stamp = { type: 'place', cells: picture`oooo` };
  for (const change of [toggle(0, 0), stamp, { type: 'step' }]) {
    expect(world.prepareToSave(0)).toBe(true);
    const { population } = world.status();
    world.apply(change);
    while (world.idleFor() === 0) world.work(Infinity);
    expect(world.status().population).not.toBe(population);
    expect(populationOf(world.pattern().cells)).toBe(world.status().population);
    world.startFrom(vast);
  }
});
