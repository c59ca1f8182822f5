import { openDB, unwrap, type DBSchema, type IDBPDatabase } from 'idb';
import type { View } from '../camera/view.ts';
import type { Pattern } from '../core/pattern.ts';
import {
  decodePattern,
  decodeSource,
  decodeView,
  encodePattern,
  encodeView,
  type SavedPattern,
  type SavedView,
} from './save-format.ts';

/** Names a saved world, and the state of it that the holder last saw. */
export interface Ticket {
  readonly id: string;
  /** Absent until the world has been written. */
  readonly revision?: number;
}

export interface Contents {
  readonly pattern: Pattern;
  /** An earlier generation of it, to which it can be rewound. */
  readonly source?: Pattern;
}

export interface SavedWorld extends Contents {
  readonly ticket: Ticket;
  /** The name that the user gave it. */
  readonly title?: string;
  readonly view?: View;
}

interface Schema extends DBSchema {
  worlds: {
    key: string;
    value: Ticket & {
      savedAt: number;
      title?: string;
      pattern: SavedPattern;
      source?: SavedPattern;
    };
    indexes: { savedAt: number };
  };
  /** Apart from the worlds, so that looking around never rewrites the cells. */
  views: { key: string; value: SavedView };
}

/** The saved worlds, in IndexedDB, each under an id of its own. */
export class Shelf {
  private opening?: Promise<IDBPDatabase<Schema>>;

  /** The most recently saved first. */
  async ids(): Promise<string[]> {
    return (await (await this.database()).getAllKeysFromIndex('worlds', 'savedAt')).reverse();
  }

  /** Throws a `PetriError` if the save is unreadable, and leaves it as it is. */
  async load(id: string): Promise<SavedWorld> {
    const database = await this.database();
    const [world, view] = await Promise.all([
      database.get('worlds', id),
      database.get('views', id),
    ]);
    const pattern = decodePattern(world?.pattern);
    const { revision, title } = world!;
    const source = decodeSource(world!.source, pattern);
    return { ticket: { id, revision }, pattern, source, title, view: decodeView(view) };
  }

  /**
   * Saves over the ticket's world, unless another tab has done so since: then under a new id.
   * The check and the write are one transaction, so this needs no lock.
   */
  async save({ pattern, source }: Contents, ticket: Ticket): Promise<Ticket> {
    const saved = { pattern: encodePattern(pattern), source: source && encodePattern(source) };
    const { store, done } = (await this.database()).transaction('worlds', 'readwrite');
    const write = async (): Promise<Ticket> => {
      const before = await store.get(ticket.id);
      const { id, revision = 0 } = before?.revision === ticket.revision ? ticket : newTicket();
      const next = { id, revision: revision + 1 };
      await store.put({ ...next, savedAt: Date.now(), title: before?.title, ...saved });
      return next;
    };
    const [next] = await Promise.all([write(), done]);
    return next;
  }

  async saveView(id: string, view: View): Promise<void> {
    await (await this.database()).put('views', encodeView(view), id);
  }

  /** Opens it again after a failure, or after the browser has closed it. */
  async database(): Promise<IDBPDatabase<Schema>> {
    const database = await this.connection();
    // iOS closes the connection of an app in the background, and does not always say so.
    if (isOpen(database)) return database;
    this.opening = undefined;
    return this.connection();
  }

  private connection(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.opening = undefined);
    this.opening ??= openDB<Schema>('petri', 1, {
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

function isOpen(database: IDBPDatabase<Schema>): boolean {
  try {
    unwrap(database).transaction('views');
    return true;
  } catch {
    return false;
  }
}

// `crypto.randomUUID` is withheld over plain HTTP.
export function newTicket(): Ticket {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return { id: Array.from(words, (word) => word.toString(36)).join('') };
}
