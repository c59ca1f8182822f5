import type { Handlers } from '../../rpc/serve.ts';
import type { WorldSession } from '../world-session.ts';
import type { SavedWorldsRequests } from './requests.ts';

const myWorlds = (): Promise<typeof import('../my-worlds.ts')> => import('../my-worlds.ts');

export function savedWorldsHandlers(session: WorldSession): Handlers<SavedWorldsRequests> {
  return {
    listWorlds: async () => (await myWorlds()).listWorlds(session),
    keepOpenWorld: () => session.current.keep(),
    async thumbnail(id, theme) {
      const { thumbnailOf } = await import('../thumbnail.ts');
      return thumbnailOf(session, id, theme);
    },
    openWorld: (id) => session.reopen(id),
    renameWorld: async (id, name) => (await myWorlds()).renameWorld(session, id, name),
    duplicateWorld: async (id) => (await myWorlds()).duplicateWorld(session, id),
    async deleteWorld(id) {
      const { deleteWorld } = await import('../delete-world.ts');
      return deleteWorld(session, id);
    },
    restoreWorld: async (deleted) => (await myWorlds()).restoreWorld(session, deleted),
    async exportWorlds(unsavedHauls, progress) {
      const { exportWorlds } = await import('../export-worlds.ts');
      return exportWorlds(session, unsavedHauls, progress);
    },
    async importWorlds(file) {
      const { importAll } = await import('../../storage/backup.ts');
      return importAll(await (await myWorlds()).savedWorlds(session), file);
    },
  };
}
