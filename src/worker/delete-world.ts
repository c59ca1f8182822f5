import type { View } from '../camera/view.ts';
import { SavedWorlds } from '../storage/saved-worlds.ts';
import type { PortableWorld } from '../storage/world-format.ts';
import type { WorldSession } from './world-session.ts';

/** Gives what brings it back and, if it was on the board, the view of the world that is now. */
export async function deleteWorld(
  session: WorldSession,
  id: string,
): Promise<{ deleted: PortableWorld; instead?: { view?: View } }> {
  const isOpen = id === session.id;
  // A running world would save itself straight back.
  if (isOpen) session.world.apply({ type: 'pause' });
  await session.save();
  const stored = await new SavedWorlds(session.store).remove(id);
  if (!isOpen) return { deleted: stored };
  // Worlds get deleted when storage is full, and then the save lacks the latest edits.
  const deleted = session.autosave.safe ? stored : { ...stored, ...session.current.portable() };
  const inRoom = !session.isShown;
  const instead = await session.resume();
  if (inRoom) return { deleted };
  session.show();
  return { deleted, instead };
}
