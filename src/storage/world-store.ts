import { openDB, unwrap, type DBSchema, type IDBPDatabase } from 'idb';
import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import type { Pace } from '../world/pace.ts';
import type { Revision, StoredRevision } from './revision-schema.ts';
import { newId, sameRevision } from './revision.ts';
import { encodeView } from './save-format.ts';
import { encodeContents, type Contents, type PortableWorld } from './world-format.ts';
import type { SavedView } from './world-schema.ts';

/** Names a saved world, and the state of it that the holder last saw. */
export interface SaveRef {
  readonly id: string;
  /** Absent until the world has been written. */
  readonly revision?: StoredRevision;
}

/** A world to be saved, and the revision that it is to have. */
export interface WorldToSave extends Contents {
  readonly revision: Revision;
}

export interface LoadedWorld extends Contents {
  readonly ref: SaveRef;
  /** The name that the user gave it. */
  readonly title?: string;
  readonly view?: View;
  readonly pace?: Pace;
  readonly pastLost?: boolean;
}

/** The database stays at version 1: an upgrade would lock out a tab that runs an older Petri. */
interface WorldsDatabase extends DBSchema {
  worlds: {
    key: string;
    value: SaveRef & Omit<PortableWorld, 'view'>;
    indexes: { savedAt: number };
  };
  /** Apart from the worlds, so that looking around never rewrites the cells. */
  views: { key: string; value: SavedView };
}

/** The saved worlds, in IndexedDB, each under an id of its own. */
export class WorldStore {
  private opening?: Promise<IDBPDatabase<WorldsDatabase>>;

  /** The most recently saved first. */
  async ids(): Promise<string[]> {
    return (await (await this.database()).getAllKeysFromIndex('worlds', 'savedAt')).reverse();
  }

  /** As it is stored, unchecked. */
  async get(id: string): Promise<SaveRef & PortableWorld> {
    const database = await this.database();
    const [world, view] = await Promise.all([
      database.get('worlds', id),
      database.get('views', id),
    ]);
    if (!world) throw noSuchWorld();
    return { ...world, view };
  }

  /** Throws a `PetriError` if the save is unreadable, and leaves it as it is. */
  async load(id: string): Promise<LoadedWorld> {
    const { decodeContents, decodePace, decodeView, prepareToDecode } =
      await import('./world-reader.ts');
    const { revision, title, view, ...saved } = await this.get(id);
    await prepareToDecode(saved);
    return {
      ref: { id, revision },
      title: title ?? undefined,
      view: decodeView(view),
      pace: decodePace(view),
      ...decodeContents(saved),
    };
  }

  /**
   * Saves over the world that `ref` names, unless another tab has done so since: then under a new id.
   * The check and the write are one transaction, so this needs no lock.
   */
  async save({ revision, ...contents }: WorldToSave, ref: SaveRef): Promise<SaveRef> {
    const saved = encodeContents(contents);
    const { store, done } = (await this.database()).transaction('worlds', 'readwrite');
    const write = async (): Promise<SaveRef> => {
      const before = await store.get(ref.id);
      const id = sameRevision(before?.revision, ref.revision) ? ref.id : newId();
      const next = { id, revision };
      await store.put({ ...next, savedAt: Date.now(), title: before?.title, ...saved });
      return next;
    };
    const [next] = await Promise.all([write(), done]);
    return next;
  }

  async saveView(id: string, view: View, pace?: Pace): Promise<void> {
    await (await this.database()).put('views', encodeView(view, pace), id);
  }

  /** Opens it again after a failure, or after the browser has closed it. */
  async database(): Promise<IDBPDatabase<WorldsDatabase>> {
    const database = await this.connection();
    // iOS closes the connection of an app in the background, and does not always say so.
    if (isOpen(database)) return database;
    this.opening = undefined;
    return this.connection();
  }

  private connection(): Promise<IDBPDatabase<WorldsDatabase>> {
    const forget = (): void => (this.opening = undefined);
    this.opening ??= openDB<WorldsDatabase>('petri', 1, {
      upgrade(database) {
        database.createObjectStore('worlds', { keyPath: 'id' }).createIndex('savedAt', 'savedAt');
        database.createObjectStore('views');
      },
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.opening.catch(forget);
    return this.opening;
  }
}

function isOpen(database: IDBPDatabase<WorldsDatabase>): boolean {
  try {
    unwrap(database).transaction('views');
    return true;
  } catch {
    return false;
  }
}

export function noSuchWorld(): PetriError {
  return new PetriError('it is no longer on this device');
}
