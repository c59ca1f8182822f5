// The collections, in a database of their own. Every change is one transaction, so a collection's
// summary always tells the truth about its records, whenever a tab is closed.

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { Card } from '../collections/card.ts';
import { PetriError } from '../core/errors.ts';
import {
  CARDS,
  checkCollection,
  checked,
  SAVED_PATTERN,
  type Collection,
  type SavedPattern,
} from './collection-format.ts';

interface CollectionTables extends DBSchema {
  collections: { key: string; value: Collection };
  /** By the number of the first. */
  cards: { key: [id: string, index: number]; value: readonly Card[] };
  patterns: { key: [id: string, index: number]; value: SavedPattern };
  rules: { key: [id: string, key: string]; value: string };
}

const PARTS = ['cards', 'patterns', 'rules'] as const;
const STORES = ['collections', ...PARTS] as const;

/** Patterns that follow those that a collection has. */
export interface Batch {
  readonly cards: readonly Card[];
  readonly patterns: readonly SavedPattern[];
  readonly rules: ReadonlyMap<string, string>;
}

export interface StoredCollections {
  /** The newest first. */
  readonly collections: readonly Collection[];
  /** These are left as they are, until the user removes them. */
  readonly damaged: readonly { readonly id: string; readonly cause: string }[];
}

export function listCollections(): Promise<StoredCollections> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('collections');
    const [ids, saves] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const collections: Collection[] = [];
    const damaged = ids.flatMap((id, index) => {
      try {
        collections.push(checkCollection(saves[index]));
        return [];
      } catch (error) {
        return [{ id, cause: (error as Error).message }];
      }
    });
    return { collections: collections.sort((a, b) => b.addedAt - a.addedAt), damaged };
  });
}

/** Stores an empty collection, unless its id is taken. Gives the one that is then there. */
export function beginCollection(empty: Collection): Promise<Collection> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('collections', 'readwrite');
    const here = await store.get(empty.id);
    await Promise.all([here ?? store.put(empty, empty.id), done]);
    return checkCollection(here ?? empty);
  });
}

/** @throws a `PetriError`, and stores nothing, unless the collection is still as `before` says. */
export function addBatch(before: Collection, after: Collection, batch: Batch): Promise<void> {
  const { id, patterns: first } = before;
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const store = transaction.objectStore.bind(transaction);
    const here = await store('collections').get(id);
    if (here?.addedAt !== before.addedAt) throw new PetriError('another tab has removed it');
    if (here.filesRead !== before.filesRead) throw new PetriError('another tab is adding it');
    await Promise.all([
      transaction.done,
      store('collections').put(after, id),
      batch.cards.length > 0 && store('cards').put(batch.cards, [id, first]),
      ...batch.patterns.map((pattern, at) => store('patterns').put(pattern, [id, first + at])),
      ...[...batch.rules].map(([key, source]) => store('rules').put(source, [id, key])),
    ]);
  });
}

/** A card's place in the list is its pattern's number. */
export function readCards(id: string): Promise<Card[]> {
  return withDatabase(async (database) =>
    checked(CARDS, (await database.getAll('cards', recordsOf(id))).flat()),
  );
}

export function readSavedPattern(
  id: string,
  index: number,
): Promise<SavedPattern & { ruleSource?: string }> {
  return withDatabase(async (database) => {
    const record = await database.get('patterns', [id, index]);
    if (!record) throw new PetriError('its collection has been removed');
    const saved = checked(SAVED_PATTERN, record);
    if (!saved.ruleKey) return saved;
    const source = await database.get('rules', [id, saved.ruleKey]);
    return { ...saved, ruleSource: checked(v.string(), source) };
  });
}

export function removeCollection(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    await Promise.all([
      transaction.done,
      transaction.objectStore('collections').delete(id),
      ...PARTS.map((name) => transaction.objectStore(name).delete(recordsOf(id))),
    ]);
  });
}

/** Among keys, an array comes after any number or string. */
const recordsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

async function withDatabase<T>(
  task: (database: IDBPDatabase<CollectionTables>) => Promise<T>,
): Promise<T> {
  const database = await openDB<CollectionTables>('petri-collections', 1, {
    upgrade: (fresh) => STORES.forEach((name) => fresh.createObjectStore(name)),
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}
