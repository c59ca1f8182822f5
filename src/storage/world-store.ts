import { openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import type { Pace } from '../world/pace.ts';
import type { Revision, StoredRevision } from './revision-schema.ts';
import { newId, sameRevision } from './revision.ts';
import { encodeView } from './save-format.ts';
import { joinParts, putParts, type PartKey, type StoredContents } from './tree-parts.ts';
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
    value: SaveRef & Omit<PortableWorld, 'view'> & StoredContents;
    indexes: { savedAt: number };
  };
  /** Apart from the worlds, so that looking around never rewrites the cells. See also tree-parts.ts. */
  views: { key: string | PartKey; value: SavedView | Uint32Array };
}

type Table<Name extends 'worlds' | 'views'> = IDBPObjectStore<
  WorldsDatabase,
  ('worlds' | 'views')[],
  Name,
  'readwrite'
>;

/** The saved worlds, in IndexedDB, each under an id of its own. */
export class WorldStore {
  private opening?: Promise<IDBPDatabase<WorldsDatabase>>;

  /** The most recently saved first. */
  async ids(): Promise<string[]> {
    return (await (await this.database()).getAllKeysFromIndex('worlds', 'savedAt')).reverse();
  }

  /** As it is stored, unchecked. */
  async get(id: string): Promise<SaveRef & PortableWorld> {
    const reading = (await this.database()).transaction(['worlds', 'views']);
    const [worlds, views] = [reading.objectStore('worlds'), reading.objectStore('views')];
    const read = async (): Promise<SaveRef & PortableWorld> => {
      const [world, view] = await Promise.all([worlds.get(id), views.get(id)]);
      if (!world) throw noSuchWorld();
      return { ...(await joinParts(views, id, world)), view: view as SavedView | undefined };
    };
    return (await Promise.all([read(), reading.done]))[0];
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

  /** Saves over the world that `ref` names, unless another tab has done so since: then under a new id. */
  async save(world: WorldToSave, ref: SaveRef): Promise<SaveRef> {
    try {
      return await this.write(world, ref);
    } catch (error) {
      // What only Undo would bring back must not keep the present from being saved.
      const { recording } = world;
      if ((error as Error).name !== 'QuotaExceededError' || !recording?.undo?.length) throw error;
      return this.write({ ...world, recording: { ...recording, undo: [] } }, ref);
    }
  }

  /** The check and the write are one transaction, so this needs no lock. */
  private write({ revision, ...contents }: WorldToSave, ref: SaveRef): Promise<SaveRef> {
    const saved = encodeContents(contents);
    return this.change(async (worlds, views) => {
      const before = await worlds.get(ref.id);
      const id = sameRevision(before?.revision, ref.revision) ? ref.id : newId();
      const next = { id, revision };
      const replaced = id === ref.id ? before : undefined;
      const title = id === ref.id ? before?.title : nameOfCopy(contents.pattern.name);
      const world = { ...next, savedAt: Date.now(), title, ...saved };
      await worlds.put(await putParts(views, id, world, replaced));
      return next;
    });
  }

  /** All of a change is stored, or none of it. */
  async change<T>(
    write: (worlds: Table<'worlds'>, views: Table<'views'>) => Promise<T>,
  ): Promise<T> {
    const change = (await this.database()).transaction(['worlds', 'views'], 'readwrite');
    const writing = write(change.objectStore('worlds'), change.objectStore('views'));
    // A request that fails ends the transaction, but one that throws would let the rest stand.
    writing.catch(() => change.abort()).catch(() => undefined);
    return (await Promise.all([writing, change.done]))[0];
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

export function nameOfCopy(name = 'Untitled'): string {
  return `${name} (copy)`;
}
