// The field guides, in IndexedDB: see docs/stored-formats.md. A device has its own seed for each
// rule, and hands each stretch of that seed's soups out once. So tabs and workers never search the
// same soup, and what they find can be added in any order.

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { PetriError } from '../core/errors.ts';
import type { Infer } from '../core/schema.ts';
import { joinHauls, keyOfHaul, type Haul } from '../search/haul.ts';
import type { SoupRange } from '../search/tally.ts';
import { decodeHaul, encodeHaul, type SavedHaul } from './haul-format.ts';
import { newId } from './revision.ts';

const SOUPS_RESERVED = 10_000_000;

/** Never exported, so that two devices never go on with one seed. */
const OWN_SEED = v.object({
  version: v.literal(1),
  seed: v.string(),
  /** The first soup that has not been handed out. */
  next: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

interface GuideTables extends DBSchema {
  hauls: { key: string; value: SavedHaul };
  seeds: { key: string; value: Infer<typeof OWN_SEED> };
}

/** Soups that nobody else will search. */
export interface Reservation extends SoupRange {
  readonly seed: string;
}

export interface ListedHauls {
  readonly hauls: Haul[];
  /** How many could not be read. They are left as they are. */
  readonly unreadable: number;
}

/** Where storage fails, they are those of a new seed, which needs no record. */
export async function reserveSoups(rule: string): Promise<Reservation> {
  const fresh = { version: 1, seed: `petri_${newId().slice(0, 12)}_`, next: 0 } as const;
  const { seed, next } = await withDatabase(async (database) => {
    const { store, done } = database.transaction('seeds', 'readwrite');
    const take = async (): Promise<Infer<typeof OWN_SEED>> => {
      const stored = await store.get(rule);
      const own = v.is(OWN_SEED, stored) ? stored : fresh;
      await store.put({ ...own, next: own.next + SOUPS_RESERVED }, rule);
      return own;
    };
    return (await Promise.all([take(), done]))[0];
  }).catch(() => fresh);
  return { seed, from: next, count: SOUPS_RESERVED };
}

/** Joins it to what is stored of its seed, and says whether that brought anything new. */
export function addHaul(haul: Haul): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('hauls', 'readwrite');
    const write = async (): Promise<boolean> => {
      const saved = await store.get(keyOfHaul(haul));
      const before = saved && decodeHaul(saved);
      const after = before ? joinHauls(before, haul) : haul;
      await store.put(encodeHaul(after), keyOfHaul(haul));
      const { soups, objects } = after.tally;
      return soups !== before?.tally.soups || objects.length !== before.tally.objects.length;
    };
    return (await Promise.all([write(), done]))[0];
  });
}

/** Those of one rule, or of all. */
export async function listHauls(rule?: string): Promise<ListedHauls> {
  const range = rule === undefined ? null : keysOfRule(rule);
  const saves = await withDatabase((database) => database.getAll('hauls', range));
  const hauls = saves.flatMap((saved) => {
    try {
      return [decodeHaul(saved)];
    } catch (error) {
      if (error instanceof PetriError) return [];
      throw error;
    }
  });
  return { hauls, unreadable: saves.length - hauls.length };
}

/** The notation of each rule that has a guide. */
export async function listGuides(): Promise<string[]> {
  const keys = await withDatabase((database) => database.getAllKeys('hauls'));
  return [...new Set(keys.map((key) => key.split(' ')[0]!))];
}

/** Its seed stays, as another tab may still be searching it. */
export function deleteGuide(rule: string): Promise<void> {
  return withDatabase((database) => database.delete('hauls', keysOfRule(rule)));
}

/** A haul's key starts with its rule and a space, and `!` is the next character. */
function keysOfRule(rule: string): IDBKeyRange {
  return IDBKeyRange.bound(`${rule} `, `${rule}!`);
}

async function withDatabase<T>(
  task: (database: IDBPDatabase<GuideTables>) => Promise<T>,
): Promise<T> {
  const database = await openDB<GuideTables>('petri-guide', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('hauls');
      fresh.createObjectStore('seeds');
    },
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}
