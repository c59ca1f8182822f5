import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { readRuleFile } from '../../src/formats/rule-file/rule-file.ts';
import { exportAll, importAll } from '../../src/storage/backup.ts';
import { encodeKeptRule, keepRule, listRules, removeRule } from '../../src/storage/kept-rules.ts';
import { listStamps, saveStamp } from '../../src/storage/own-stamps.ts';
import { SavedWorlds } from '../../src/storage/saved-worlds.ts';
import { readFragment, writeFragment } from '../../src/storage/share-link.ts';
import { WorldStore } from '../../src/storage/world-store.ts';
import { readRules, readSource } from '../../src/worker/read-source.ts';
import { drawingOf } from '../support/picture.ts';
import { CLEAN_FUSE, FUSE, FUSE_RLE } from '../support/rule-files.ts';

const SCREEN = { width: 400, height: 800 };
const fixture = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const factsOf = (it) => [formatRulestring(it), it.rule.source, drawingOf(it.cells)];
const keptSources = async () => (await listRules()).rules.map(({ source }) => source);
const freshProfile = () => vi.stubGlobal('indexedDB', new IDBFactory());

beforeEach(() => void freshProfile());
afterEach(() => void vi.unstubAllGlobals());

/** The source of the rule that the text opens in, or else the name that is asked for. */
async function opened(text) {
  let source;
  const { missingRule } = await readSource(text, undefined, ({ rule }) => ({ source } = rule));
  return source ?? missingRule;
}

test('a name means the rule that was last given, and then the one before', async () => {
  expect(await opened(FUSE_RLE)).toBe('Fuse');
  expect(await readSource(FUSE)).toEqual({ keptRules: ['Fuse'], warnings: [] });
  await readRules(CLEAN_FUSE);
  expect(await opened(FUSE_RLE)).toBe(CLEAN_FUSE);
  await removeRule((await listRules()).rules[0]);
  expect(await opened(FUSE_RLE)).toBe(FUSE);
  await readRules(FUSE);
  expect(await keptSources()).toEqual([FUSE]);
});

test('a rule that comes with a pattern is kept only if its name is new', async () => {
  await opened(FUSE_RLE + FUSE);
  expect(await opened(FUSE_RLE + CLEAN_FUSE)).toBe(CLEAN_FUSE);
  await opened((FUSE_RLE + FUSE).replaceAll('Fuse', 'WireWorld'));
  expect(await keptSources()).toEqual([FUSE]);
});

test.each([
  [FUSE.replace('n_states:4', 'n_states:3'), 'there is no state "3"'],
  [FUSE_RLE, 'it is not a rule file'],
  ['Some words.', 'it is not a rule file'],
])('what is no sound rule file is not kept: %#', async (text, cause) => {
  await expect(readRules(text)).rejects.toThrow(cause);
  expect(await keptSources()).toEqual([]);
});

test('where storage is refused, a rule serves until the page closes', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('No', 'SecurityError');
  });
  const [rule, rle] = [FUSE, FUSE_RLE].map((text) => text.replace('Fuse', 'Brief'));
  expect((await readRules(rule)).warnings).toEqual([expect.stringContaining('until Petri closes')]);
  expect(await opened(rle)).toBe(rule);
});

test('a link carries its rule, whatever the name means here', async () => {
  await readRules(CLEAN_FUSE);
  const { pattern } = readPattern(FUSE_RLE.replace('Fuse', 'Fuse:T8,4') + FUSE);
  const written = writeFragment(pattern, { view: DEFAULT_VIEW, ...SCREEN });
  for (const link of [written, fixture('link-with-rule-version-1.txt').trim()]) {
    expect(factsOf((await readFragment(link, SCREEN)).pattern)).toEqual(factsOf(pattern));
  }
});

async function everything() {
  const store = new WorldStore();
  const worlds = await Promise.all((await store.ids()).map((id) => store.load(id)));
  return {
    worlds: worlds.map(({ pattern }) => factsOf(pattern)),
    stamps: (await listStamps()).stamps.map(({ pattern }) => factsOf(pattern)),
    rules: await keptSources(),
  };
}

test('worlds, stamps and kept rules of one name stay apart, through Export all too', async () => {
  const expected = {
    worlds: [['Fuse:T8,4', FUSE, '2ooo']],
    stamps: [CLEAN_FUSE, FUSE].map((source) => ['Fuse', source, '2ooo']),
    rules: [CLEAN_FUSE, FUSE],
  };
  const store = new WorldStore();
  const { pattern } = readPattern(FUSE_RLE.replace('Fuse', 'Fuse:T8,4') + FUSE);
  await store.save({ pattern, revision: { writer: 'a', count: 1, through: 0 } }, { id: 'one' });
  for (const [keptAt, text] of [FUSE, CLEAN_FUSE].entries()) {
    await saveStamp(readPattern(FUSE_RLE + text).pattern);
    await keepRule(encodeKeptRule(readRuleFile(text), keptAt));
  }
  expect(await everything()).toEqual(expected);

  const { file } = await exportAll([() => store.get('one')]);
  for (const backup of [file, new Blob([fixture('worlds-with-rules-version-2.json')])]) {
    freshProfile();
    const savedWorlds = new SavedWorlds(new WorldStore());
    expect(await importAll(savedWorlds, backup)).toMatchObject({ known: 0, problems: [] });
    expect(await everything()).toEqual(expected);
    expect(await importAll(savedWorlds, backup)).toMatchObject({ known: 5 });
  }
});
