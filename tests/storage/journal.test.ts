import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { torus } from '../../src/core/geometry/topology.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { decodeJournal, stepsSince } from '../../src/storage/journal-reader.ts';
import { encodeContents } from '../../src/storage/world-format.ts';
import { JournalWriter, journalsLeft } from '../../src/ui/features/worlds/journal.ts';
import { reportingCommands } from '../../src/worker/journalling.ts';
import { OpenWorld } from '../../src/worker/open-world.ts';
import { catchUp } from '../../src/world/journal.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { at, goTo, opened, scrubbed, send, toggle, worldOf } from '../support/worlds.ts';

const GLIDER = picture`
  .o.
  ..o
  ooo`;
const square = (side) => ({ ...at(0, 0), width: BigInt(side), height: BigInt(side) });
const stroke = (...xs) => ({ type: 'stroke', points: xs.map((x) => at(x, 0)) });
const random = (side) => ({ type: 'random', near: square(side), density: 0.02, seed: 1 });

/** A page and its worker, with the messages between them and the moment of each save in hand. */
async function tab(parts) {
  const localStorage = Object.create({
    setItem: (key, text) => (localStorage[key] = text),
    removeItem: (key) => Reflect.deleteProperty(localStorage, key),
    getItem: (key) => localStorage[key],
  });
  vi.stubGlobal('window', { localStorage });
  const listeners = {};
  const emit = (name, value) => listeners[name](value);
  new JournalWriter().listenTo({ on: (name, listener) => (listeners[name] = listener) });

  let stored;
  const store = {
    async save({ revision, ...contents }, { id }) {
      stored = { revision, ...encodeContents(contents) };
      return { id, revision };
    },
  };
  const world = worldOf(parts);
  const saved = () => emit('checkpoint', { ...current.checkpoint, open: true });
  const current = new OpenWorld(world, store, { id: 'one' }, { saved });
  const apply = reportingCommands({ isShown: true, current }, undefined, emit);
  const post = (command) => emit('sent', { name: 'apply', parameters: [command] });
  await current.autosave.flush();
  emit('status', world.status());
  return {
    world,
    post,
    save: () => current.autosave.flush(),
    carryOut(...commands) {
      for (const command of commands) {
        post(command);
        apply(command);
        send(world);
        emit('status', world.status());
      }
    },
    reload() {
      const again = opened(stored);
      for (const text of Object.values(journalsLeft())) {
        catchUp(again, stepsSince(stored.revision, decodeJournal(text)));
      }
      return again;
    },
  };
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

const edit = fc.oneof(
  fc.tuple(fc.nat(4), fc.nat(4)).map(([x, y]) => toggle(x, y)),
  fc.array(fc.nat(4), { minLength: 1, maxLength: 3 }).map((xs) => stroke(...xs)),
  fc.constantFrom(
    { type: 'place', cells: GLIDER, clear: square(4) },
    { type: 'reshape', rule: parseRule('345/2/4'), topology: torus(9, 9) },
    random(20),
  ),
);

test('whenever the page dies, the save and the journal give the timeline as it stood', async () => {
  const other = fc.oneof(
    fc.nat(8).map(goTo),
    fc
      .constantFrom('undo', 'undo', 'redo', 'clear', 'cancelStroke', 'step', 'stepBack')
      .map((type) => ({ type })),
  );
  const moves = fc.array(fc.oneof(edit, other, fc.constant('save')), { minLength: 6 });
  await fc.assert(
    fc.asyncProperty(moves, edit, fc.array(edit, { maxLength: 2 }), async (moves, last, unread) => {
      const { world, carryOut, post, save, reload } = await tab({ cells: GLIDER });
      for (const move of [...moves, last]) await (move === 'save' ? save() : carryOut(move));
      unread.forEach(post);
      const again = reload();
      expect(send(again)).toEqual(send(world, ...unread));
      expect(scrubbed(again)).toEqual(scrubbed(world));
    }),
    { numRuns: 30 },
  );
});

test('a tap on a large world costs a few bytes, and none once it is saved', async () => {
  const { carryOut, save } = await tab();
  carryOut(random(1400));
  await save();
  carryOut(toggle(1, 1));
  expect(Object.values(journalsLeft())).toEqual([expect.toSatisfy((text) => text.length < 300)]);
  await save();
  expect(journalsLeft()).toEqual({});
});

test('a soup that is too large to note is made again from its seed', async () => {
  const { world, carryOut, reload } = await tab();
  carryOut(random(1400), toggle(-1, -1));
  expect(Object.values(journalsLeft())[0].length).toBeLessThan(1000);
  expect(reload().status().population).toBe(world.status().population);
});

test('nothing is replayed past a change that was too large to note', async () => {
  const { carryOut, save, reload } = await tab();
  carryOut(random(1400), { type: 'clear' }, toggle(0, 0));
  await save();
  carryOut({ type: 'undo' }, { type: 'undo' }, toggle(5, 5));
  expect(reload().status().population).toBe(0n);
});

test('a stroke that the worker had only begun goes on as it began', async () => {
  const { carryOut, post, reload } = await tab({ cells: picture`..o` });
  carryOut(stroke(0, 1));
  post(stroke(2, 3));
  expect(drawingOf(reload().pattern().cells)).toBe('oooo');
});

test('a journal of version 1 opens, and always must', () => {
  const text = readFileSync(new URL('journal-version-1.txt', import.meta.url), 'utf8');
  const world = worldOf({ cells: picture`oo` });
  catchUp(world, stepsSince(undefined, decodeJournal(text)));
  expect(send(world)).toEqual([
    'B36/S23',
    1n,
    ['0,0=1', '1,-1=1', '1,0=1', '1,1=1', '5,0=1', '6,0=1', '9,9=1'],
  ]);
  expect(decodeJournal(text.replace('"version":1', '"version":2'))).toBeUndefined();
});
