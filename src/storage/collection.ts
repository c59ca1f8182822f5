import { PetriError } from '../core/errors.ts';
import { decodePattern } from './save-format.ts';
import { newTicket, type Shelf } from './shelf.ts';
import type { PortableWorld } from './worlds-file.ts';

/** As much of a saved world as a list shows. */
export interface WorldSummary {
  readonly id: string;
  readonly name?: string;
  readonly savedAt: number;
}

/** The shelf as its owner tends it: listing, naming, copying and deleting whole worlds. */
export class Collection {
  constructor(private readonly shelf: Shelf) {}

  /** The most recently saved first. */
  async list(): Promise<WorldSummary[]> {
    const { store } = (await this.shelf.database()).transaction('worlds');
    const summaries: WorldSummary[] = [];
    // One at a time, as each record holds all of its world's cells.
    for await (const { value } of store.index('savedAt').iterate(null, 'prev')) {
      const { id, title, pattern, savedAt } = value;
      summaries.push({ id, name: title ?? pattern?.name, savedAt });
    }
    return summaries;
  }

  async all(): Promise<{ readable: PortableWorld[]; unreadable: number }> {
    const worlds = await Promise.all((await this.shelf.ids()).map((id) => this.get(id)));
    const readable = worlds.filter(isReadable);
    return { readable, unreadable: worlds.length - readable.length };
  }

  private async get(id: string): Promise<PortableWorld> {
    const database = await this.shelf.database();
    const [world, view] = await Promise.all([
      database.get('worlds', id),
      database.get('views', id),
    ]);
    if (!world) throw gone();
    return { ...world, view };
  }

  /** The revision stays, so a tab that has the world open goes on saving to it. */
  async rename(id: string, title: string): Promise<void> {
    const { store, done } = (await this.shelf.database()).transaction('worlds', 'readwrite');
    const world = await store.get(id);
    if (!world) throw gone();
    await Promise.all([store.put({ ...world, title }), done]);
  }

  async duplicate(id: string): Promise<void> {
    const world = await this.get(id);
    const title = `${world.title ?? world.pattern.name ?? 'Untitled'} (copy)`;
    await this.add([{ ...world, id: newTicket().id, savedAt: Date.now(), title }]);
  }

  /** @returns what `add` needs to bring it back. */
  async remove(id: string): Promise<PortableWorld> {
    const world = await this.get(id);
    const change = (await this.shelf.database()).transaction(['worlds', 'views'], 'readwrite');
    const [worlds, views] = [change.objectStore('worlds'), change.objectStore('views')];
    await Promise.all([worlds.delete(id), views.delete(id), change.done]);
    return world;
  }

  /**
   * Adds all or none, and overwrites nothing: a world that is here already is left out, and one
   * that has since changed here comes in beside it.
   *
   * @returns how many were added.
   */
  async add(arrivals: readonly PortableWorld[]): Promise<number> {
    const change = (await this.shelf.database()).transaction(['worlds', 'views'], 'readwrite');
    const [worlds, views] = [change.objectStore('worlds'), change.objectStore('views')];
    const write = async (): Promise<number> => {
      let added = 0;
      for (const { view, ...world } of arrivals) {
        // The id that a second version takes is fixed, so that importing twice adds it only once.
        const ids = [world.id, `${world.id}@${world.savedAt}`];
        const holders = await Promise.all(ids.map((id) => worlds.get(id)));
        if (holders.some((holder) => holder?.savedAt === world.savedAt)) continue;
        const id = ids[holders.indexOf(undefined)] ?? newTicket().id;
        await worlds.add({ revision: 1, ...world, id });
        if (view) await views.put(view, id);
        added++;
      }
      return added;
    };
    const [added] = await Promise.all([write(), change.done]);
    return added;
  }
}

function isReadable({ pattern }: PortableWorld): boolean {
  try {
    return Boolean(decodePattern(pattern));
  } catch (error) {
    if (error instanceof PetriError) return false;
    throw error;
  }
}

function gone(): PetriError {
  return new PetriError('it is no longer on this device');
}
