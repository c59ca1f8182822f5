import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FieldGuide } from '../../src/search/field-guide.ts';
import { haulOf, keyOfHaul } from '../../src/search/haul.ts';
import { exportAll, importAll } from '../../src/storage/backup.ts';
import { GuideKeeper } from '../../src/storage/guide-keeper.ts';
import * as store from '../../src/storage/guide-store.ts';
import { encodeHaul } from '../../src/storage/haul-format.ts';
import { writeWorldsFile } from '../../src/storage/worlds-file.ts';
import { madeUpTally } from '../support/tallies.ts';

const LIFE = 'B3/S23';
const anotherDevice = () => vi.stubGlobal('indexedDB', new IDBFactory());
beforeEach(anotherDevice);
afterEach(() => vi.restoreAllMocks());

/** Ten soups of a reservation, from `skip` on, with a block in each. */
const haulIn = ({ seed, from }, skip = 0, objects = {}) =>
  haulOf(
    madeUpTally({ seed, from: from + skip, soups: 10, objects: { xs4_33: 10, ...objects } }),
    1000 + skip,
  );

const summary = ({ hauls }) => {
  const { soups, finds } = new FieldGuide(hauls);
  return { soups, ...Object.fromEntries([...finds].map(([code, { count }]) => [code, count])) };
};
const stored = async (rule = LIFE) => summary(await store.listHauls(rule));

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });

test('two tabs at once get different soups of one seed, and all that they find adds up', async () => {
  const [one, other] = await Promise.all([store.reserveSoups(LIFE), store.reserveSoups(LIFE)]);
  expect(other).toEqual({ ...one, from: one.from + one.count });
  await Promise.all([haulIn(one), haulIn(other), haulIn(one, 10, { xp2_7: 1 })].map(store.addHaul));
  expect(await stored()).toEqual({ soups: 30, xs4_33: 30, xp2_7: 1 });
});

test('a save that is made again, as after a crash, counts nothing twice', async () => {
  const soups = await store.reserveSoups(LIFE);
  const added = [];
  for (const skip of [0, 10, 10]) added.push(await store.addHaul(haulIn(soups, skip)));
  expect(added).toEqual([true, true, false]);
  expect(await stored()).toEqual({ soups: 20, xs4_33: 20 });
});

test('a rule has a guide of its own, even if its notation begins another’s', async () => {
  for (const rule of [LIFE, 'B3/S238']) {
    await store.addHaul(haulOf(madeUpTally({ rule, soups: 5, objects: { xs4_33: 2 } }), 0));
  }
  expect(await stored()).toEqual({ soups: 5, xs4_33: 2 });
  expect(await store.listGuides()).toEqual([LIFE, 'B3/S238']);

  const keeper = new GuideKeeper(store);
  keeper.add(haulIn({ seed: 'unsaved_', from: 0 }));
  await keeper.forget(LIFE);
  await keeper.save();
  expect(await store.listGuides()).toEqual(['B3/S238']);
});

test('while storage is full the finds are shown and exported, and later saved once', async () => {
  const keeper = new GuideKeeper(store);
  const before = await store.reserveSoups(LIFE);
  await store.addHaul(haulIn(before));

  const full = fillStorage();
  const unrecorded = await store.reserveSoups(LIFE);
  expect(unrecorded.seed).not.toBe(before.seed);
  keeper.add(haulIn(before, 10, { xp2_7: 3 }));
  keeper.add(haulIn(unrecorded));
  const [saving, reading] = [keeper.save(), keeper.read(LIFE)];
  await expect(saving).rejects.toThrow('full');
  const all = { soups: 30, xs4_33: 30, xp2_7: 3 };
  expect(summary(await reading)).toEqual(all);
  const { file } = await exportAll([], keeper.unsaved);

  full.mockRestore();
  await keeper.save();
  expect([await stored(), keeper.unsaved]).toEqual([all, []]);
  anotherDevice();
  await importAll(undefined, file);
  expect(await stored()).toEqual(all);
});

test('backups that go back and forth between two searching devices double nothing', async () => {
  const [phone, phoneSoups] = [indexedDB, await store.reserveSoups(LIFE)];
  await store.addHaul(haulIn(phoneSoups));
  const early = (await exportAll([])).file;
  await store.addHaul(haulIn(phoneSoups, 10, { xq4_153: 1 }));
  const late = (await exportAll([])).file;

  anotherDevice();
  expect(await importAll(undefined, early)).toMatchObject({ added: { guides: 1 }, known: 0 });
  const laptopSoups = await store.reserveSoups(LIFE);
  expect(laptopSoups.seed).not.toBe(phoneSoups.seed);
  await store.addHaul(haulIn(laptopSoups));
  for (const file of [late, early, late]) await importAll(undefined, file);
  const all = { soups: 30, xs4_33: 30, xq4_153: 1 };
  expect(await stored()).toEqual(all);

  const both = (await exportAll([])).file;
  vi.stubGlobal('indexedDB', phone);
  expect(await importAll(undefined, both)).toMatchObject({ added: { guides: 1 }, known: 0 });
  expect(await importAll(undefined, both)).toMatchObject({ added: { guides: 0 }, known: 1 });
  expect(await stored()).toEqual(all);
});

test('what a newer Petri stored is left as it is, and the rest is shown', async () => {
  await store.addHaul(haulIn({ seed: 'old_', from: 0 }));
  const haul = haulIn({ seed: 'new_', from: 0 });
  const newer = { version: 2, anything: 'else' };
  const database = await openDB('petri-guide');
  await database.put('hauls', newer, keyOfHaul(haul));

  await expect(store.addHaul(haul)).rejects.toThrow('a newer version of Petri saved it');
  expect(await store.listHauls(LIFE)).toMatchObject({ hauls: [{}], unreadable: 1 });
  expect((await exportAll([])).unreadable.guides).toBe(1);
  expect(await database.get('hauls', keyOfHaul(haul))).toEqual(newer);
});

test('a damaged haul of a backup is named and left out', async () => {
  const good = encodeHaul(haulIn({ seed: 'a_', from: 0 }));
  const guides = [
    { ...good, firstSeen: {} },
    { ...good, tally: { ...good.tally, soups: 11 } },
    { ...good, tally: { ...good.tally, rule: 'B0/S8' } },
    null,
    good,
  ];
  const { problems } = await importAll(undefined, await writeWorldsFile({ guides }));
  expect(problems).toEqual([
    'field guide 1 was left out: parts of it are missing',
    expect.stringContaining('its ranges do not add up'),
    expect.stringContaining('cannot be searched'),
    'field guide 4 was left out: parts of it are missing',
  ]);
  expect(await stored()).toEqual({ soups: 10, xs4_33: 10 });
});

test('a guide of version 1 always opens', async () => {
  const file = new Blob([readFileSync('tests/storage/guide-version-1.json')]);
  expect(await importAll(undefined, file)).toMatchObject({ added: { guides: 1 }, problems: [] });
  const guide = new FieldGuide((await store.listHauls(LIFE)).hauls);
  expect(guide.soups).toBe(10);
  expect(guide.longest[0]).toMatchObject({ soup: 1, lifespan: 2522 });
  expect(guide.finds.get('xs8_6996')).toEqual({
    apgcode: 'xs8_6996',
    name: 'Pond',
    count: 2,
    firstSeen: Date.UTC(2026, 0, 1),
    sample: { seed: 'petri_', symmetry: 'C1', soup: 1 },
  });
});
