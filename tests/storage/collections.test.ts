import 'fake-indexeddb/auto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { boundsOf, populationOf } from '../../src/core/cells/cells.ts';
import { readRuleFile } from '../../src/formats/rule-file/rule-file.ts';
import { search } from '../../src/library/word-search.ts';
import { importCollection } from '../../src/storage/collection-import.ts';
import { listCollections, removeCollection } from '../../src/storage/collection-store.ts';
import { encodeKeptRule, keepRule } from '../../src/storage/kept-rules.ts';
import { listCards, patternAt, previewAt } from '../../src/worker/collections/browse.ts';
import { manyPatterns, zipOf } from '../support/collection.ts';
import { builds } from '../support/engines.ts';
import { drawingOf } from '../support/picture.ts';

const GLIDER = '#N Glider\n#O Richard Guy\n#C The smallest ship (c/4).\nx = 3, y = 3\nbo$2bo$3o!';
const SPARK = 'x = 2, y = 1, rule = Fade\nAB!';
const fadeWith = (states) =>
  `@RULE Fade\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\nsymmetries:permute\n1,2,0,0,0,2\n`;

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

const asFolder = (files) =>
  Object.entries(files).map(([path, contents]) => ({
    path,
    file: new File([contents], path, { lastModified: 1 }),
  }));
const asZip = (files) => asFolder({ 'some.zip': zipOf(files) });
const add = (given, onProgress = () => {}) => importCollection('Some', given, onProgress);
const namesIn = async ({ id }) => (await listCards(id)).map(({ name }) => name);
const recordCounts = async () => {
  const database = await openDB('petri-collections');
  return Promise.all([...database.objectStoreNames].map((name) => database.count(name)));
};

describe.each([
  ['a zip', asZip],
  ['a folder', asFolder],
])('%s', (_, given) => {
  test('gives its patterns, passes over the rest, and names what cannot be read', async () => {
    const { collection } = await add(
      given({
        'ships/glider.rle': GLIDER,
        'ships/glider.cells': '!Name: Glider\nOOO\nO..\n.O.\n',
        'ships/glider_106.lif': '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n',
        'block.rle.gz': gzipSync('x = 2, y = 2\n2o$2o!'),
        'block.cells': 'OOO\n',
        'two.rle': '#N One\nx = 1, y = 1\no!\n#N Two\nx = 2, y = 1\n2o!',
        'inner.zip': zipOf({ 'far.mc': '[M2]\n**$\n4 1 0 0 0\n' }),
        'cut.zip': zipOf({ 'a.rle': GLIDER }).subarray(0, 40),
        'broken.rle': 'x = 1, y = 1, rule = B9/S\no!',
        'empty.rle': 'x = 0, y = 0\n!',
        'needy.rle': SPARK,
        'script.lua': 'g.show("o!")',
        '__MACOSX/ships/._glider.rle': '\0\0',
        'ships/.DS_Store': '\0',
      }),
    );
    expect(await namesIn(collection)).toEqual(['block', 'block', 'far', 'Glider', 'One', 'Two']);
    expect(collection).toMatchObject({ files: 11, filesRead: 11, repeats: 2, others: 1 });
    expect(collection.unreadable).toEqual([
      { path: 'broken.rle', cause: expect.stringMatching(/^line 1: .*B9/) },
      { path: 'cut.zip', cause: 'the zip archive is damaged or cut short' },
      { path: 'empty.rle', cause: 'it has no live cells' },
      { path: 'needy.rle', cause: expect.stringContaining('Fade.rule'), needs: 'Fade' },
    ]);
  });

  test('gives each pattern the nearest rule file of its name', async () => {
    const { collection } = await add(
      given({
        'Patterns/a.rle': SPARK,
        'Rules/Fade.rule': fadeWith(3),
        'b.zip': zipOf({ 'b.rle': SPARK, 'Fade.rule': fadeWith(4) }),
      }),
    );
    const cards = await listCards(collection.id);
    const states = [];
    for (const { index } of cards) states.push((await patternAt(collection.id, index)).rule.states);
    expect(states).toEqual([3, 4]);
  });
});

test('a pattern is found by its name, author, comment and folder', async () => {
  const wiki = '#N odd2.rle\n#C https://conwaylife.com/wiki/Rich%27s_p16\nx = 1, y = 1\no!';
  const { collection } = await add(asZip({ 'Movers/g.rle': GLIDER, 'odd2.rle': wiki }));
  const cards = await listCards(collection.id);
  const found = (query) => search(cards, query).map(({ name }) => name);
  for (const query of ['gliders', 'glidr', 'guy', 'smallest ships', 'c/4', 'movers']) {
    expect(found(query), query).toEqual(['Glider']);
  }
  expect(search(cards, 'p16')).toMatchObject([{ name: 'odd2', about: "Rich's p16" }]);
});

test('a first comment that only repeats the name does not run into the next', async () => {
  const commented = (first) => `#C ${first}\n#C It goes out.\nx = 1, y = 1\no!`;
  const files = { 'lone-dot.rle': commented('Lone dot'), 'spark.rle': commented('A spark.') };
  const cards = await listCards((await add(asZip(files))).collection.id);
  expect(cards.map(({ about }) => about)).toEqual(['It goes out.', 'A spark. It goes out.']);
});

test('a preview loops what repeats, holds still what does not, and shrinks what is vast', async () => {
  const { collection } = await add(
    asZip({
      'a.rle': GLIDER,
      'b.rle': 'x = 3, y = 3\nb2o$2o$bo!',
      'c.rle': 'x = 1, y = 1\n2o1000000000$1000000000b2o!',
    }),
  );
  const previewOf = (index) => previewAt(collection.id, index, async () => builds.simd);
  expect(await previewOf(0)).toMatchObject({ frames: { length: 4 }, drift: [0.25, 0.25] });
  expect((await previewOf(1)).frames.map(drawingOf)).toEqual(['.oo\noo.\n.o.']);
  const [vast] = (await previewOf(2)).frames;
  expect([populationOf(vast), boundsOf(vast).width]).toEqual([2n, 120n]);
});

describe('a large collection', () => {
  const ZIP = asZip(manyPatterns(250));
  const cutOff = ({ filesRead }) => {
    if (filesRead > 0) throw new Error('cut off');
  };

  test('that is cut off keeps what it has, and goes on from there', async () => {
    await expect(add(ZIP, cutOff)).rejects.toThrow('cut off');
    const [partial] = (await listCollections()).collections;
    expect(partial).toMatchObject({ files: 500, filesRead: 200, patterns: 100 });
    expect(await namesIn(partial)).toHaveLength(100);

    const seen = [];
    const { collection } = await add(ZIP, ({ filesRead }) => seen.push(filesRead));
    expect(seen).toEqual([200, 400, 500]);
    const cards = await listCards(collection.id);
    expect(new Set(cards.map(({ name }) => name)).size).toBe(250);
    for (const { index, name } of cards.slice(0, 20)) {
      expect((await patternAt(collection.id, index)).name).toBe(name);
    }
  });

  test('is stored once by two tabs, and by a third that comes later', async () => {
    const tabs = await Promise.allSettled([add(ZIP), add(ZIP)]);
    expect(tabs.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      'another tab is adding it',
    ]);
    const { collection, wasHere } = await add([{ ...ZIP[0], path: 'some (1).zip' }]);
    expect([wasHere, (await namesIn(collection)).length]).toEqual([true, 250]);
  });

  test('that another tab removes half way leaves nothing', async () => {
    const remove = ({ id, filesRead }) => filesRead > 0 && removeCollection(id);
    await expect(add(ZIP, remove)).rejects.toThrow('another tab has removed it');
    expect(await recordCounts()).toEqual([0, 0, 0, 0]);
  });

  test('that fills the storage gives all the room back', async () => {
    const fill = ({ filesRead }) => {
      if (filesRead === 0) return;
      const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('full', 'QuotaExceededError');
      });
      onTestFinished(() => put.mockRestore());
    };
    await expect(add(ZIP, fill)).rejects.toMatchObject({ name: 'QuotaExceededError' });
    expect(await recordCounts()).toEqual([0, 0, 0, 0]);
  });
});

test('a file that has changed makes another collection, and removing one leaves the other', async () => {
  const { collection: old } = await add(asZip({ 'a.rle': 'x = 3, y = 1\nobo!' }));
  const { collection } = await add(asZip({ 'a.rle': 'x = 3, y = 1\nooo!' }));
  await removeCollection(old.id);
  expect(drawingOf((await patternAt(collection.id, 0)).cells)).toBe('ooo');
  await expect(patternAt(old.id, 0)).rejects.toThrow('its collection has been removed');
});

test('adding it again takes in the patterns whose rule has come since', async () => {
  const zip = asZip({ 'a.rle': GLIDER, 'b.rle': SPARK });
  await add(zip);
  await keepRule(encodeKeptRule(readRuleFile(fadeWith(3))));
  expect((await add(zip)).collection).toMatchObject({ patterns: 2, unreadable: [] });
});

test.each([
  [asZip({ 'a.lua': 'o!' }), 'it holds no pattern file'],
  [asZip({ 'a.rle': SPARK }), /^none of its files can be read. a.rle: .*Fade.rule/],
  [asFolder({ 'a.zip': 'PK\x03\x04' }), 'the zip archive is damaged or cut short'],
  [asFolder({ 'a.png': '\x89PNG' }), 'it holds no pattern file'],
])('what has no pattern is refused, and nothing is kept (%#)', async (given, cause) => {
  await expect(add(given)).rejects.toThrow(cause);
  expect((await listCollections()).collections).toEqual([]);
});

describe('what is stored', () => {
  const FIXTURE = JSON.parse(readFileSync('tests/storage/collection-version-1.json', 'utf8'));
  const [[id, summary]] = FIXTURE.collections;
  async function store(records) {
    await listCollections();
    const database = await openDB('petri-collections');
    for (const [name, entries] of Object.entries(records)) {
      for (const [key, value] of entries) {
        const bytes = value.packed && { ...value, packed: Uint8Array.from(value.packed) };
        await database.put(name, bytes ?? value, key);
      }
    }
  }

  test('by version 1 opens', async () => {
    await store(FIXTURE);
    expect((await listCollections()).collections).toMatchObject([{ name: 'Some', patterns: 2 }]);
    expect(await namesIn({ id })).toEqual(['Glider', 'spark']);
    expect(drawingOf((await patternAt(id, 0)).cells)).toBe('.o.\n..o\nooo');
    expect((await patternAt(id, 1)).rule).toMatchObject({ notation: 'Fade', states: 3 });
  });

  test.each([
    [{ version: 2 }, 'a newer version of Petri saved it'],
    [{ ...summary, patterns: 'some' }, 'parts of it are missing'],
  ])('as %j is reported, and can be removed', async (saved, cause) => {
    await store({ ...FIXTURE, collections: [[id, saved]] });
    expect(await listCollections()).toEqual({ collections: [], damaged: [{ id, cause }] });
    await removeCollection(id);
    expect(await recordCounts()).toEqual([0, 0, 0, 0]);
  });
});

const GOLLY = '/usr/share/golly';

test.skipIf(!existsSync(GOLLY))('Golly’s loops find their rules in its folder', async () => {
  const paths = ['Patterns/Loops', 'Rules'].flatMap((folder) =>
    readdirSync(`${GOLLY}/${folder}`, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => `${folder}/${name}`),
  );
  const some = paths.filter((path) => /Langton|Byl|Chou/.test(path));
  const files = Object.fromEntries(some.map((path) => [path, readFileSync(`${GOLLY}/${path}`)]));
  const { collection } = await add(asFolder(files));
  expect(collection.unreadable).toEqual([]);
  const [loop] = search(await listCards(collection.id), 'langtons loops');
  expect((await patternAt(collection.id, loop.index)).rule.notation).toBe('Langtons-Loops');
});
