import type { Handlers } from '../../rpc/serve.ts';
import type { SavedWorlds } from '../../storage/saved-worlds.ts';
import type { OpenWorld } from '../open-world.ts';
import type { WorldSession } from '../world-session.ts';
import type { SavedWorldsRequests } from './requests.ts';

export function savedWorldsHandlers(session: WorldSession): Handlers<SavedWorldsRequests> {
  /** The open world is saved first, so that it is among them as it now stands. */
  async function savedWorlds(): Promise<SavedWorlds> {
    const { SavedWorlds } = await import('../../storage/saved-worlds.ts');
    await session.save();
    return new SavedWorlds(session.store);
  }

  const notSaved = (): OpenWorld[] => session.inMemory().filter(({ autosave }) => autosave.failing);

  return {
    async listWorlds() {
      const listing = (await savedWorlds()).list();
      const unsaved = notSaved()
        .map(({ id, name, changedAt }) => ({ id, name, savedAt: changedAt!, unsaved: true }))
        .sort((a, b) => b.savedAt - a.savedAt);
      // Where storage is refused altogether, those in memory must still be within reach.
      const stored = await (unsaved.length > 0 ? listing.catch(() => []) : listing);
      const others = stored.filter(({ id }) => !unsaved.some((world) => world.id === id));
      const open = session.isShown ? session.current : undefined;
      const unkept = open?.isKept ? undefined : open?.name;
      return { worlds: [...unsaved, ...others], openId: open?.id, unkept };
    },
    keepOpenWorld: () => session.current.keep(),
    async thumbnail(id, theme) {
      const { thumbnailOf } = await import('../thumbnail.ts');
      return thumbnailOf(session, id, theme);
    },
    openWorld: (id) => session.reopen(id),
    async renameWorld(id, name) {
      await (await savedWorlds()).rename(id, name);
      if (id === session.id) session.world.apply({ type: 'rename', name });
    },
    async duplicateWorld(id) {
      const worlds = await savedWorlds();
      const unsaved = session.inMemory().find((open) => open.id === id && !open.autosave.safe);
      await worlds.duplicate(id, unsaved?.portable());
    },
    async deleteWorld(id) {
      const { deleteWorld } = await import('../delete-world.ts');
      return deleteWorld(session, id);
    },
    restoreWorld: async (deleted) => void (await (await savedWorlds()).add(deleted)),
    async exportWorlds(unsavedHauls, progress) {
      const { exportWorlds } = await import('../export-worlds.ts');
      return exportWorlds(session, unsavedHauls, progress);
    },
    async importWorlds(file) {
      const { importAll } = await import('../../storage/backup.ts');
      return importAll(await savedWorlds(), file);
    },
  };
}
