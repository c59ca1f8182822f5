import { noteGarbage } from '../core/garbage.ts';
import { newId } from './revision.ts';
import { deleteParts, putParts } from './tree-parts.ts';
import type { PortableWorld } from './world-format.ts';
import { nameOfCopy, noSuchWorld, type WorldStore } from './world-store.ts';

/** As much of a saved world as a list shows. */
export interface WorldSummary {
  readonly id: string;
  readonly name?: string;
  readonly savedAt: number;
  /** It could not be saved, and is only in memory. */
  readonly unsaved?: boolean;
}

/** Lists, renames, copies and deletes whole worlds. */
export class SavedWorlds {
  constructor(private readonly store: WorldStore) {}

  /** The most recently saved first. */
  async list(): Promise<WorldSummary[]> {
    const { store } = (await this.store.database()).transaction('worlds');
    const summaries: WorldSummary[] = [];
    // One at a time, as each record holds all of its world's cells.
    for await (const { value } of store.index('savedAt').iterate(null, 'prev')) {
      const { id, title, pattern, savedAt } = value;
      summaries.push({ id, name: title ?? pattern?.name ?? undefined, savedAt });
      noteGarbage(2 * (pattern?.tree?.byteLength ?? 0));
    }
    return summaries;
  }

  /** The revision stays, so a tab that has the world open goes on saving to it. */
  async rename(id: string, title: string): Promise<void> {
    const { store, done } = (await this.store.database()).transaction('worlds', 'readwrite');
    const world = await store.get(id);
    if (!world) throw noSuchWorld();
    await Promise.all([store.put({ ...world, title }), done]);
  }

  /** @param unsaved the world as it now stands, if that could not be saved. */
  async duplicate(id: string, unsaved?: PortableWorld): Promise<void> {
    const world = unsaved ?? (await this.store.get(id));
    const title = nameOfCopy(world.title ?? world.pattern.name ?? undefined);
    await this.add({ ...world, id: newId(), savedAt: Date.now(), title });
  }

  /** @returns what `add` needs to bring it back. */
  async remove(id: string): Promise<PortableWorld> {
    const world = await this.store.get(id);
    await this.store.change((worlds, views) =>
      Promise.all([worlds.delete(id), views.delete(id), deleteParts(views, id)]),
    );
    return world;
  }

  /**
   * Overwrites nothing: a world that is here already is left out, and one that has since changed
   * here comes in beside it. Says whether it was added.
   */
  async add({ view, ...world }: PortableWorld): Promise<boolean> {
    return this.store.change(async (worlds, views) => {
      // The id that a second version takes is fixed, so that importing twice adds it only once.
      const ids = [world.id, `${world.id}@${world.savedAt}`];
      const existing = await Promise.all(ids.map((id) => worlds.get(id)));
      if (existing.some((saved) => saved?.savedAt === world.savedAt)) return false;
      const id = ids[existing.indexOf(undefined)] ?? newId();
      const revision = { writer: newId(), count: 1, through: 0 };
      // An older Petri deletes a world and leaves its parts.
      await deleteParts(views, id);
      await worlds.add(await putParts(views, id, { revision, ...world, id }));
      if (view) await views.put(view, id);
      return true;
    });
  }
}
