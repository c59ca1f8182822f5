import { createPattern } from '../../core/pattern.ts';
import type { Collection } from '../../storage/collection.ts';
import { decodePattern } from '../../storage/save-format.ts';
import type { PortableWorld } from '../../storage/world-format.ts';
import type { Home } from '../home.ts';
import type { Handlers, ShelfRequests } from './requests.ts';

const THUMBNAIL_SIZE = 320;

export function shelfHandlers(home: Home): Handlers<ShelfRequests> {
  /** The open world is saved first, so that it is in the collection as it now stands. */
  async function collection(): Promise<Collection> {
    const { Collection } = await import('../../storage/collection.ts');
    await home.save();
    return new Collection(home.shelf);
  }

  return {
    async listWorlds() {
      const listing = (await collection()).list();
      const unsaved = [...home.unsaved].reverse().map(({ id, name, changedAt }) => {
        return { id, name, savedAt: changedAt!, unsaved: true };
      });
      // Where storage is refused altogether, those in memory must still be within reach.
      const stored = await (unsaved.length > 0 ? listing.catch(() => []) : listing);
      const others = stored.filter(({ id }) => !unsaved.some((world) => world.id === id));
      return { worlds: [...unsaved, ...others], openId: home.onStage ? home.id : undefined };
    },
    async thumbnail(id, theme) {
      const { renderStill } = await import('../../render/picture/picture.ts');
      const inMemory = [...home.unsaved].find((open) => open.id === id)?.world.pattern();
      const pattern = inMemory ?? decodePattern((await home.shelf.get(id)).pattern);
      const engine = (await home.engines)(pattern);
      const png = renderStill(engine, { format: 'png', size: THUMBNAIL_SIZE, theme });
      return new Blob([png as BlobPart], { type: 'image/png' });
    },
    openWorld: (id) => home.reopen(id),
    async renameWorld(id, name) {
      await (await collection()).rename(id, name);
      if (id === home.id) home.world.apply({ type: 'rename', name });
    },
    duplicateWorld: async (id) => (await collection()).duplicate(id),
    async deleteWorld(id) {
      if (id !== home.id) return { deleted: await (await collection()).remove(id) };
      // A running world would save itself straight back.
      home.world.apply({ type: 'pause' });
      const stored = await (await collection()).remove(id);
      // Worlds get deleted when storage is full, and then the save lacks the latest edits.
      const deleted = home.autosave.safe ? stored : { ...stored, ...home.current.portable() };
      const inRoom = !home.onStage;
      const instead = await home.resume(undefined, createPattern());
      if (inRoom) return { deleted };
      home.show();
      return { deleted, instead };
    },
    restoreWorld: async (deleted) => void (await (await collection()).add(deleted)),
    async exportWorlds() {
      const { exportAll } = await import('../../storage/backup.ts');
      await home.save();
      // When storage is full a backup matters most, so what could not be saved comes from memory.
      const unsaved = home.inMemory().filter(({ autosave }) => !autosave.safe);
      const ids = new Set([...unsaved.map(({ id }) => id), ...(await home.shelf.ids())]);
      const fetchWorld = async (id: string): Promise<PortableWorld> =>
        unsaved.find((open) => open.id === id)?.portable() ?? home.shelf.get(id);
      return exportAll([...ids].map((id) => () => fetchWorld(id)));
    },
    async importWorlds(file) {
      const { importAll } = await import('../../storage/backup.ts');
      return importAll(await collection(), file);
    },
  };
}
