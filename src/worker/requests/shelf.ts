import { createPattern } from '../../core/pattern.ts';
import type { Collection } from '../../storage/collection.ts';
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
    listWorlds: async () => ({
      worlds: await (await collection()).list(),
      openId: home.onStage ? home.id : undefined,
    }),
    async thumbnail(id, theme) {
      const { renderStill } = await import('../../render/picture/picture.ts');
      const engine = (await home.engines)((await home.shelf.load(id)).pattern);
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
      const deleted = await (await collection()).remove(id);
      const inRoom = !home.onStage;
      const instead = await home.resume(undefined, createPattern());
      if (inRoom) return { deleted };
      home.show();
      return { deleted, instead };
    },
    restoreWorld: async (deleted) => void (await (await collection()).add([deleted])),
    async exportWorlds() {
      const { exportAll } = await import('../../storage/backup.ts');
      return exportAll(await collection());
    },
    async importWorlds(file) {
      const { importAll } = await import('../../storage/backup.ts');
      return importAll(await collection(), file);
    },
  };
}
