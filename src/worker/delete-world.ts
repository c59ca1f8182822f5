import type { View } from '../camera/view.ts';
import type { PortableWorld } from '../storage/world-format.ts';
import { savedWorlds, unsavedWorld } from './my-worlds.ts';
import type { OpenWorld } from './open-world.ts';
import type { WorldSession } from './world-session.ts';

/** Gives what brings it back and, if it was on the board, the view of the world that is now. */
export async function deleteWorld(
  session: WorldSession,
  id: string,
): Promise<{ deleted: PortableWorld; instead?: { view?: View } }> {
  if (id !== session.id) return { deleted: await remove(session, id) };
  // A running world would save itself straight back.
  return session.world.stopFor(async () => {
    const deleted = await remove(session, id);
    const inRoom = !session.isShown;
    const instead = await session.resume();
    if (inRoom) return { deleted };
    session.show();
    return { deleted, instead };
  });
}

/** Worlds get deleted when storage is full, and then a save lacks the latest edits, or is missing. */
async function remove(session: WorldSession, id: string): Promise<PortableWorld> {
  const worlds = await savedWorlds(session);
  const unsaved = unsavedWorld(session, id);
  if (!unsaved) return worlds.remove(id);
  const latest = unsaved.portable();
  const stored = unsaved.autosave.ref.revision === undefined ? undefined : await worlds.remove(id);
  discard(session, unsaved);
  return { ...stored, ...latest };
}

/** Neither a later save nor the page's journal may bring it back. */
function discard(session: WorldSession, open: OpenWorld): void {
  open.autosave.enabled = false;
  session.unsaved.delete(open);
  // A journal forgets the edits that its checkpoint is said to hold.
  const { id, writer } = open.checkpoint;
  const revision = { writer, count: 0, through: Infinity };
  session.emit('checkpoint', { id, writer, revision, open: false });
  session.reportRisk();
}
