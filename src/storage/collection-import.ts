// Brings a collection in, a batch at a time. It can be cut off anywhere: given the same files again,
// it goes on after the last batch that was stored.

import { digestOf, listFiles, type GivenFile, type Listed } from '../collections/files.ts';
import { CollectionReader, type Found, type Harvest } from '../collections/reader.ts';
import { FormatError } from '../core/errors.ts';
import { MEGABYTE } from '../core/limits.ts';
import { COLLECTION_VERSION, type Collection } from './collection-format.ts';
import { addBatch, beginCollection, removeCollection, type Batch } from './collection-store.ts';
import { keptRuleFile } from './kept-rules.ts';

/** A batch ends at whichever comes first. */
const BATCH = { files: 200, bytes: MEGABYTE };

export interface ImportOutcome {
  readonly collection: Collection;
  readonly wasHere: boolean;
}

/** @param onProgress is told of the collection each time that more of it is stored. */
export async function importCollection(
  name: string,
  given: readonly GivenFile[],
  onProgress: (collection: Collection) => void,
): Promise<ImportOutcome> {
  const listed = await listFiles(given);
  if (listed.groups.length === 0) throw new FormatError('it holds no pattern file');
  const begun = await begin(name, listed);
  if (begun.filesRead === begun.files) return { collection: begun, wasHere: true };
  try {
    const collection = await readRest(begun, listed, onProgress);
    if (collection.patterns > 0) return { collection, wasHere: false };
    await removeCollection(begun.id);
    const { path, cause } = collection.unreadable[0]!;
    throw new FormatError(`none of its files can be read. ${path}: ${cause}`);
  } catch (error) {
    // What is left of the room is for the user's own worlds.
    if ((error as Error).name === 'QuotaExceededError') await removeCollection(begun.id);
    throw error;
  }
}

/** One that is here already is begun afresh if the user has since given a rule that it lacked. */
async function begin(name: string, { id, groups, others }: Listed): Promise<Collection> {
  const empty: Collection = {
    ...{ version: COLLECTION_VERSION, id, name, addedAt: Date.now() },
    ...{ files: groups.flat().length, filesRead: 0, patterns: 0, repeats: 0, others },
    unreadable: [],
  };
  const here = await beginCollection(empty);
  for (const rule of new Set(here.unreadable.map(({ needs }) => needs))) {
    if (!rule || !(await keptRuleFile(rule))) continue;
    await removeCollection(id);
    return beginCollection(empty);
  }
  return here;
}

async function readRest(
  begun: Collection,
  { groups, rules }: Listed,
  onProgress: (collection: Collection) => void,
): Promise<Collection> {
  const reader = new CollectionReader(rules, keptRuleFile);
  let collection = begun;
  onProgress(collection);
  for (const batch of inBatches(groups, begun.filesRead)) {
    const harvest: Harvest = { found: [], unreadable: [], repeats: 0 };
    for (const group of batch) await reader.read(group, harvest);
    const after = {
      ...collection,
      filesRead: collection.filesRead + batch.flat().length,
      patterns: collection.patterns + harvest.found.length,
      repeats: collection.repeats + harvest.repeats,
      unreadable: [...collection.unreadable, ...harvest.unreadable],
    };
    await addBatch(collection, after, batchOf(harvest.found));
    onProgress((collection = after));
  }
  return collection;
}

function* inBatches(groups: Listed['groups'], filesToSkip: number): Generator<Listed['groups']> {
  let [start, files, bytes] = [0, 0, 0];
  for (let skipped = 0; skipped < filesToSkip; start++) skipped += groups[start]!.length;
  for (let end = start + 1; end <= groups.length; end++) {
    for (const { size } of groups[end - 1]!) [files, bytes] = [files + 1, bytes + size];
    if (files < BATCH.files && bytes < BATCH.bytes && end < groups.length) continue;
    yield groups.slice(start, end);
    [start, files, bytes] = [end, 0, 0];
  }
}

function batchOf(found: readonly Found[]): Batch {
  const sources = new Set(found.flatMap(({ ruleSource }) => ruleSource ?? []));
  const keys = new Map([...sources].map((source) => [source, digestOf(source)]));
  return {
    cards: found.map(({ card }) => card),
    patterns: found.map(({ format, packed, miniature, ruleSource }) => ({
      format,
      packed,
      miniature,
      ruleKey: ruleSource && keys.get(ruleSource),
    })),
    rules: new Map([...keys].map(([source, key]) => [key, source])),
  };
}
