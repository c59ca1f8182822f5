// IndexedDB copies a record several times over as it writes or reads it. So a large tree is kept
// in parts, among the views and under the keys [id, tree, part], and its length stands in its place.

import { noteGarbage } from '../core/garbage.ts';
import type { StoredRevision } from './revision-schema.ts';
import type { SavedContents } from './world-format.ts';

/** In words. A view of a longer buffer, which would be stored whole, is never this short. */
const LARGEST_WHOLE = 2 ** 20;
const PART = 2 ** 18;

/** To an older Petri such a record is one from a newer, and it leaves that alone. */
const VERSION = 3;
/** The same, for one in which a step of undo has parts. */
const VERSION_WITH_UNDO = 4;

export interface StoredContents extends SavedContents {
  readonly revision?: StoredRevision;
  readonly savedAt: number;
  /** Present if some trees are in parts: the version that it has once they are joined. */
  readonly joinedVersion?: number;
}

export type PartKey = [id: string, tree: number, part: number];

/** The table of views, within a transaction. */
interface PartStore {
  get(key: PartKey): Promise<unknown>;
  count(keys: IDBKeyRange): Promise<number>;
}

interface WritablePartStore {
  put(part: Uint32Array, key: PartKey): Promise<unknown>;
  delete(keys: IDBKeyRange): Promise<void>;
}

interface TreeHolder {
  tree: Uint32Array | number;
}

/** Where each large tree was last written. Most are in the next save too, and need no writing. */
const places = new WeakMap<Uint32Array, string>();

const placeOf = (id: string, index: number, record?: StoredContents): string =>
  JSON.stringify([id, index, record?.revision, record?.savedAt]);

/** By their numbers. Those of undo count down from -1, and keep theirs as small steps come and go. */
function largeTreesIn({ pattern, timeline }: SavedContents): [number, TreeHolder][] {
  const own = [pattern, ...holdersIn(timeline)];
  const undone = listOf(timeline?.undo).flatMap(holdersIn).filter(isLarge);
  return [...own.entries(), ...undone.map((holder, at) => [-1 - at, holder] as const)].filter(
    (entry): entry is [number, TreeHolder] => isLarge(entry[1]),
  );
}

function holdersIn(past?: { opening?: unknown; edits: readonly object[] }): unknown[] {
  const edits: readonly { result?: unknown }[] = listOf(past?.edits);
  return [past?.opening, ...edits.map((edit) => edit?.result ?? edit)];
}

/** A damaged record may lack anything. */
function listOf<Item>(list?: readonly Item[]): readonly Item[] {
  return Array.isArray(list) ? list : [];
}

function isLarge(holder: unknown): boolean {
  const tree = (holder as TreeHolder | undefined)?.tree;
  return tree instanceof Uint32Array ? tree.length > LARGEST_WHOLE : typeof tree === 'number';
}

function isInParts(stored?: StoredContents): stored is StoredContents {
  return [VERSION, VERSION_WITH_UNDO].includes(stored?.version ?? 0) && 'joinedVersion' in stored!;
}

/**
 * Takes the large trees out of `saved`, and gives what is left.
 *
 * @param before the record that it replaces.
 */
export async function putParts<Saved extends StoredContents>(
  store: WritablePartStore,
  id: string,
  saved: Saved,
  before?: StoredContents,
): Promise<Saved> {
  const trees = new Map(largeTreesIn(saved).filter(([, { tree }]) => typeof tree !== 'number'));
  const stored = new Map(isInParts(before) ? largeTreesIn(before) : []);
  const isStored = (index: number): boolean =>
    stored.has(index) &&
    places.get(trees.get(index)?.tree as Uint32Array) === placeOf(id, index, before);
  for (const index of stored.keys()) if (!isStored(index)) await store.delete(keysOf(id, index));
  let part: Uint32Array | undefined;
  for (const [index, holder] of trees) {
    const tree = holder.tree as Uint32Array;
    // One at a time, so that the worker answers in between.
    for (let at = isStored(index) ? tree.length : 0; at < tree.length; at += PART) {
      (part ??= new Uint32Array(PART)).set(tree.subarray(at, at + PART));
      await store.put(part, [id, index, at / PART]);
      noteGarbage(part.byteLength);
    }
    places.set(tree, placeOf(id, index, saved));
    holder.tree = tree.length;
  }
  const version = trees.has(-1) ? VERSION_WITH_UNDO : VERSION;
  return trees.size > 0 ? { ...saved, version, joinedVersion: saved.version } : saved;
}

/** A tree that lacks a part stays a number, which its reader takes for damage. */
export async function joinParts<Saved extends StoredContents>(
  store: PartStore,
  id: string,
  stored: Saved,
): Promise<Saved> {
  if (!isInParts(stored)) return stored;
  for (const [index, holder] of largeTreesIn(stored)) {
    const length = holder.tree;
    if (typeof length !== 'number' || length !== length >>> 0) continue;
    const parts = await store.count(keysOf(id, index));
    if (parts !== Math.ceil(length / PART)) continue;
    const tree = new Uint32Array(length);
    let at = 0;
    for (; at < length; at += PART) {
      const part: unknown = await store.get([id, index, at / PART]);
      if (!(part instanceof Uint32Array) || part.length !== PART) break;
      tree.set(part.subarray(0, length - at), at);
      noteGarbage(2 * part.byteLength);
    }
    if (at < length) continue;
    places.set(tree, placeOf(id, index, stored));
    holder.tree = tree;
  }
  const { joinedVersion, ...rest } = stored;
  return { ...rest, version: joinedVersion } as Saved;
}

export function deleteParts(store: WritablePartStore, id: string): Promise<void> {
  return store.delete(keysOf(id));
}

/** Among keys, an array comes after any number. */
function keysOf(...start: [id: string, tree?: number]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}
