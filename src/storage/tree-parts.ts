// IndexedDB copies a record several times over as it writes or reads it. So a large tree is kept
// in parts, among the views and under the keys [id, tree, part], and its length stands in its place.

import { noteGarbage } from '../core/garbage.ts';
import type { SavedContents } from './world-format.ts';

/** In words. A view of a longer buffer, which would be stored whole, is never this short. */
const LARGEST_WHOLE = 2 ** 20;
const PART = 2 ** 18;

/** To an older Petri such a record is one from a newer, and it leaves that alone. */
const VERSION = 3;

export interface StoredContents extends SavedContents {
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

/** A damaged record may lack any of them. */
function holdersIn({ pattern, timeline }: SavedContents): (TreeHolder | undefined)[] {
  const edits = Array.isArray(timeline?.edits) ? timeline.edits : [];
  return [pattern, timeline?.opening, ...edits.map((edit) => edit?.result ?? edit)];
}

export function isInParts(stored?: StoredContents): boolean {
  return stored?.version === VERSION && 'joinedVersion' in stored;
}

/** Takes the large trees out of `saved`, and gives what is left. */
export async function putParts<Saved extends SavedContents>(
  store: WritablePartStore,
  id: string,
  saved: Saved,
): Promise<Saved & StoredContents> {
  let part: Uint32Array | undefined;
  for (const [index, holder] of holdersIn(saved).entries()) {
    const tree = holder?.tree;
    if (!(tree instanceof Uint32Array) || tree.length <= LARGEST_WHOLE) continue;
    part ??= new Uint32Array(PART);
    // One at a time, so that the worker answers in between.
    for (let at = 0; at < tree.length; at += PART) {
      part.set(tree.subarray(at, at + PART));
      await store.put(part, [id, index, at / PART]);
      noteGarbage(part.byteLength);
    }
    holder!.tree = tree.length;
  }
  return part ? { ...saved, version: VERSION, joinedVersion: saved.version } : saved;
}

/** A tree that lacks a part stays a number, which its reader takes for damage. */
export async function joinParts<Saved extends SavedContents>(
  store: PartStore,
  id: string,
  stored: Saved & StoredContents,
): Promise<Saved> {
  if (!isInParts(stored)) return stored;
  for (const [index, holder] of holdersIn(stored).entries()) {
    const length = holder?.tree;
    if (typeof length !== 'number' || length !== length >>> 0) continue;
    const parts = await store.count(IDBKeyRange.bound([id, index], [id, index, []]));
    if (parts !== Math.ceil(length / PART)) continue;
    const tree = new Uint32Array(length);
    let at = 0;
    for (; at < length; at += PART) {
      const part: unknown = await store.get([id, index, at / PART]);
      if (!(part instanceof Uint32Array) || part.length !== PART) break;
      tree.set(part.subarray(0, length - at), at);
      noteGarbage(2 * part.byteLength);
    }
    if (at >= length) holder!.tree = tree;
  }
  const { joinedVersion, ...rest } = stored;
  return { ...rest, version: joinedVersion } as Saved;
}

/** Among keys, an array comes after any number. */
export function deleteParts(store: WritablePartStore, id: string): Promise<void> {
  return store.delete(IDBKeyRange.bound([id], [id, []]));
}
