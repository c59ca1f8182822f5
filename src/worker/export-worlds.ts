import type { Haul } from '../search/haul.ts';
import { exportAll, type Exported } from '../storage/backup.ts';
import type { PlayerProgress } from '../storage/progress-sections.ts';
import type { PortableWorld } from '../storage/world-format.ts';
import type { WorldSession } from './world-session.ts';

/** When storage is full a backup matters most, so what could not be saved comes from memory. */
export async function exportWorlds(
  session: WorldSession,
  unsavedHauls?: readonly Haul[],
  progress?: PlayerProgress,
): Promise<Exported> {
  await session.save();
  const unsaved = session.inMemory().filter(({ autosave }) => !autosave.safe);
  const ids = new Set([...unsaved.map(({ id }) => id), ...(await session.store.ids())]);
  const fetchWorld = async (id: string): Promise<PortableWorld> =>
    unsaved.find((open) => open.id === id)?.portable() ?? session.store.get(id);
  return exportAll(
    [...ids].map((id) => () => fetchWorld(id)),
    unsavedHauls,
    progress,
  );
}
