import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Pattern } from '../core/pattern.ts';
import { prepareToDecode } from './rule-decoder.ts';
import { decodeStamp, encodeStamp, type SavedStamp } from './stamp-format.ts';

export interface OwnStamp {
  readonly id: number;
  readonly pattern: Pattern;
}

interface StampTables extends DBSchema {
  stamps: { key: number; value: SavedStamp };
}

/** The newest first. One that cannot be read is left as it is, and its cause is in `problems`. */
export function listStamps(): Promise<{ stamps: OwnStamp[]; problems: string[] }> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('stamps');
    const [ids, saves] = await Promise.all([store.getAllKeys(), store.getAll()]);
    await prepareToDecode(saves);
    const stamps: OwnStamp[] = [];
    const problems: string[] = [];
    ids.forEach((id, index) => {
      try {
        stamps.unshift({ id, pattern: decodeStamp(saves[index]) });
      } catch (error) {
        problems.push((error as Error).message);
      }
    });
    return { stamps, problems };
  });
}

/** @param id puts a deleted stamp back in its old place. */
export async function saveStamp(pattern: Pattern, id?: number): Promise<void> {
  await withDatabase((database) => database.put('stamps', encodeStamp(pattern), id));
}

/** Adds those that are not here already, and says how many that was. */
export function addStamps(imported: readonly SavedStamp[]): Promise<number> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('stamps', 'readwrite');
    const here = await store.getAll();
    const fresh = imported.filter(
      ({ name, rle, rule }) =>
        !here.some((stamp) => stamp?.name === name && stamp.rle === rle && stamp.rule === rule),
    );
    await Promise.all([...fresh.map((stamp) => store.add(stamp)), done]);
    return fresh.length;
  });
}

export function deleteStamp(id: number): Promise<void> {
  return withDatabase((database) => database.delete('stamps', id));
}

/** Stamps are used seldom, so no connection stays open to stand in the way of an upgrade. */
async function withDatabase<T>(
  task: (database: IDBPDatabase<StampTables>) => Promise<T>,
): Promise<T> {
  const database = await openDB<StampTables>('petri-stamps', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('stamps', { autoIncrement: true }),
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}
