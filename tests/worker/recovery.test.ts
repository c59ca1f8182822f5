import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { SavedWorlds } from '../../src/storage/saved-worlds.ts';
import { encodeTimeline } from '../../src/storage/timeline-format.ts';
import { JournalWriter, journalsLeft } from '../../src/ui/features/worlds/journal.ts';
import { deleteWorld } from '../../src/worker/delete-world.ts';
import { sessionHandlers } from '../../src/worker/requests/session.ts';
import { WorldSession } from '../../src/worker/world-session.ts';
import { randomCells } from '../../src/world/rewrites.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { at, goTo, send, toggle } from '../support/worlds.ts';

let localStorage;

// No timer fires, so a page saves only when a test says so, and one that is left is as good as dead.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  localStorage = Object.create({
    setItem: (key, text) => (localStorage[key] = text),
    removeItem: (key) => Reflect.deleteProperty(localStorage, key),
    getItem: (key) => localStorage[key],
  });
  vi.stubGlobal('window', { localStorage });
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals(), vi.restoreAllMocks()));

/** A page and its worker, started as the app starts them. */
async function load(id) {
  const problems = [];
  const listeners = { problem: (text) => problems.push(text) };
  const emit = (name, value) => listeners[name]?.(value);
  new JournalWriter().listenTo({ on: (name, listener) => (listeners[name] = listener) });
  const frameLoop = { show: (world) => emit('status', (frameLoop.world = world).status()) };
  const session = new WorldSession(frameLoop, async () => builds.simd, emit);
  const worker = sessionHandlers(session, frameLoop, emit);
  for (const key of (await worker.start(id, journalsLeft())).spent) localStorage.removeItem(key);
  const post = (command) => emit('sent', { name: 'apply', parameters: [command] });
  const apply = (command) => (post(command), worker.apply(command));
  return {
    session,
    problems,
    drawing: () => drawingOf(session.world.pattern().cells),
    emit,
    post,
    apply,
    tap: (x) => apply(toggle(x, 0)),
  };
}

/** A saved world of one cell, and a tap beside it that only the journal holds. */
async function unsavedTap() {
  const { session, tap } = await load();
  await session.open(createPattern({ cells: picture`o` }));
  await session.save();
  tap(1);
  return session.id;
}

function fillStorage() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
}

test('an edit that missed its save is saved at the next start', async () => {
  const id = await unsavedTap();
  await load(id);
  expect(journalsLeft()).toEqual({});
  const { drawing, session, problems } = await load(id);
  expect([drawing(), session.id, problems]).toEqual(['oo', id, []]);
});

test('while storage is full, edits add up over reloads', async () => {
  const id = await unsavedTap();
  fillStorage();
  (await load(id)).tap(2);
  await load(id);
  (await load(id)).tap(3);
  const { drawing, problems } = await load(id);
  expect([drawing(), problems]).toEqual(['oooo', []]);
});

test('restored edits stay in the journal when their world is left and opened again', async () => {
  const id = await unsavedTap();
  fillStorage();
  const { session } = await load(id);
  await session.open(createPattern());
  await session.reopen(id);
  expect((await load(id)).drawing()).toBe('oo');
});

test('once there is room again, the world opens as it was last saved, and not as a copy', async () => {
  const id = await unsavedTap();
  const full = fillStorage();
  const page = await load(id);
  full.mockRestore();
  page.tap(2);
  await page.session.save();
  const { drawing, session, problems } = await load(id);
  expect([drawing(), session.id, problems]).toEqual(['ooo', id, []]);
});

test.each([
  ['a new world', true, 'apply'],
  ['a world that was only looked at', false, 'apply'],
  ['a world whose worker never came to it', false, 'post'],
])('the first edit of %s outlasts a reload that beats its save', async (_, kept, send) => {
  const page = await load();
  await page.session.open(createPattern({ name: 'New', cells: picture`o` }), undefined, { kept });
  await page[send](toggle(1, 0));
  await load();
  expect(journalsLeft()).toEqual({});
  const { drawing, session, problems, apply } = await load();
  expect([drawing(), session.current.name, problems]).toEqual(['oo', 'New', []]);
  await apply({ type: 'undo' });
  expect(drawing()).toBe('o');
});

test('what a scene did to a world before its first edit comes back with it', async () => {
  const { session, tap } = await load();
  session.world.apply(toggle(0, 0));
  await tap(1);
  expect((await load()).drawing()).toBe('oo');
});

test('while storage is full, a world that was never saved outlasts reloads', async () => {
  fillStorage();
  await (await load()).tap(0);
  await (await load()).tap(1);
  const { drawing, problems } = await load();
  expect([drawing(), problems]).toEqual(['oo', []]);
});

test('while storage is full, a world that was left is still at hand after reloads', async () => {
  const full = fillStorage();
  const first = await load();
  const ids = [];
  for (const name of ['Left', 'Open']) {
    await first.session.open(createPattern({ name, cells: picture`o` }));
    await first.tap(1);
    ids.push(first.session.id);
  }
  await load(ids[1]);
  const { session } = await load(ids[1]);
  expect(session.inMemory().map(({ name }) => name)).toEqual(['Open', 'Left']);

  full.mockRestore();
  expect(await session.save()).toBe(true);
  expect(journalsLeft()).toEqual({});
  const { drawing, problems } = await load(ids[0]);
  expect([drawing(), problems]).toEqual(['oo', []]);
});

test.each([
  ['was never saved', false, false],
  ['was never saved, and has been left', false, true],
  ['has unsaved edits', true, false],
  ['has unsaved edits, and has been left', true, true],
])('a world that %s stays deleted, and Undo has its edits', async (_, wasSaved, left) => {
  const { session, tap } = await load();
  await session.open(createPattern({ name: 'Doomed', cells: picture`o` }));
  if (wasSaved) await session.save();
  const { id } = session;
  const full = fillStorage();
  await tap(1);
  if (left) await session.open(createPattern({ name: 'Next' }));
  const { deleted } = await deleteWorld(session, id);
  full.mockRestore();
  await session.save();

  const again = await load();
  const worlds = new SavedWorlds(again.session.store);
  expect((await worlds.list()).map(({ name }) => name)).not.toContain('Doomed');
  expect(again.problems).toEqual([]);
  await worlds.add(deleted);
  expect((await load(id)).drawing()).toBe('oo');
});

test('a journal that holds its world’s opening opens, and always must', async () => {
  const fixture = new URL('../storage/journal-with-opening-version-1.txt', import.meta.url);
  localStorage.setItem('petri.journal.one', readFileSync(fixture, 'utf8'));
  const { drawing, session } = await load();
  expect([drawing(), session.current.name]).toEqual(['oo', 'New']);
});

test('a world too large for its journal is not said to have gone from the device', async () => {
  const { session, tap } = await load();
  const near = { x: 0n, y: 0n, width: 1600n, height: 1600n };
  await session.open(createPattern({ cells: randomCells(UNBOUNDED, near, 0.02, 1) }));
  await tap(-1);
  const { problems } = await load();
  expect(problems).toEqual([expect.stringContaining('closed before its first save')]);
});

test('steps outlast a reload, and are no steps of undo', async () => {
  const { session, apply, post } = await load(await unsavedTap());
  for (const type of ['step', 'step', 'step', 'stepBack']) await apply({ type });
  post({ type: 'step' });
  const again = await load(session.id);
  expect([again.session.world.generation, again.problems]).toEqual([3n, []]);
  await again.apply({ type: 'undo' });
  expect(again.drawing()).toBe('o');
});

test('a step that may have crashed the worker is not taken again', async () => {
  const { session, apply, emit } = await load(await unsavedTap());
  await apply({ type: 'step' });
  emit('crash');
  expect((await load(session.id)).session.world.generation).toBe(0n);
});

test('a step keeps no world that was only looked at, and copies none', async () => {
  (await load()).post({ type: 'step' });
  const first = await load(await unsavedTap());
  const second = await load(first.session.id);
  await first.tap(2);
  await first.session.save();
  await second.apply({ type: 'step' });
  const { session, drawing, problems } = await load(first.session.id);
  expect([await session.store.ids(), drawing(), problems]).toEqual([[session.id], 'ooo', []]);
});

test.each([
  ['is saved', async (page) => (await page.session.save(), page)],
  ['is restored from its journal', (page) => load(page.session.id)],
])('an edit that meets another tab’s, and %s, makes a world named as a copy', async (_, finish) => {
  const first = await load();
  await first.session.open(createPattern({ name: 'Mine', cells: picture`o` }));
  await first.session.save();
  const second = await load(first.session.id);
  await first.tap(1);
  await first.session.save();
  await second.tap(2);
  const { session } = await finish(second);
  expect(session.current.name).toBe('Mine (copy)');
  const worlds = await new SavedWorlds(session.store).list();
  expect(worlds.flatMap(({ name }) => name ?? []).sort()).toEqual(['Mine', 'Mine (copy)']);
});

test('wherever saves and reloads fall among commands and seeks, no edit and no past is lost', async () => {
  const small = fc.integer({ min: 0, max: 3 });
  const near = { ...at(0, 0), width: 4n, height: 4n };
  const command = fc.oneof(
    fc.constantFrom('step', 'stepBack', 'undo', 'redo', 'clear').map((type) => ({ type })),
    fc.constantFrom(0, 2, 700).map(goTo),
    fc.tuple(small, small).map(([x, y]) => toggle(x, y)),
    small.map((x) => ({ type: 'stroke', points: [at(x, 5)] })),
    small.map((seed) => ({ type: 'random', near, density: 0.5, seed })),
    fc
      .constantFrom('Life', 'HighLife', '/2/3')
      .map((rule) => ({ type: 'reshape', rule: parseRule(rule) })),
  );
  const move = fc.oneof(
    { arbitrary: command, weight: 2 },
    fc.constantFrom('work', 'arrive', 'save', 'reload'),
  );
  const pastOf = ({ world }) => {
    const { opening, edits } = encodeTimeline(world.recording());
    return { opening, edits };
  };
  // On so slow a device, every seek takes many turns.
  let now = 0;
  vi.stubGlobal('performance', { now: () => (now += 2) });

  const property = fc.asyncProperty(
    fc.array(move, { minLength: 10, maxLength: 30 }),
    async (moves) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
      let page = await load(await unsavedTap());
      for (const move of [...moves, 'reload', 'reload']) {
        const { session } = page;
        if (move === 'work') session.world.work(1);
        else if (move === 'arrive') send(session.world);
        else if (move === 'save') await session.save();
        else if (move !== 'reload') await page.apply(move);
        else {
          page = await load(session.id);
          expect([page.problems, pastOf(page.session)]).toEqual([[], pastOf(session)]);
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 40 });
});
