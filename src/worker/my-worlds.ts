// The saved worlds together with those in memory, which may be newer, or not saved at all.

import { SavedWorlds, type WorldSummary } from '../storage/saved-worlds.ts';
import type { PortableWorld } from '../storage/world-format.ts';
import type { OpenWorld } from './open-world.ts';
import type { WorldSession } from './world-session.ts';

/** The open world is saved first, so that it is among them as it now stands. */
export async function savedWorlds(session: WorldSession): Promise<SavedWorlds> {
  await session.save();
  return new SavedWorlds(session.store);
}

/** The world in memory, if its save lacks any of it. */
export function unsavedWorld(session: WorldSession, id: string): OpenWorld | undefined {
  return session.inMemory().find((open) => open.id === id && !open.autosave.safe);
}

export async function listWorlds(
  session: WorldSession,
): Promise<{ worlds: WorldSummary[]; openId?: string; unkept?: string }> {
  const listing = (await savedWorlds(session)).list();
  const unsaved = session
    .inMemory()
    .filter(({ autosave }) => autosave.failing)
    .map(({ id, name, changedAt }) => ({ id, name, savedAt: changedAt!, unsaved: true }))
    .sort((a, b) => b.savedAt - a.savedAt);
  // Where storage is refused altogether, those in memory must still be within reach.
  const stored = await (unsaved.length > 0 ? listing.catch(() => []) : listing);
  const others = stored.filter(({ id }) => !unsaved.some((world) => world.id === id));
  const open = session.isShown ? session.current : undefined;
  const unkept = open?.isKept ? undefined : open?.name;
  return { worlds: [...unsaved, ...others], openId: open?.id, unkept };
}

export async function renameWorld(session: WorldSession, id: string, name: string): Promise<void> {
  await (await savedWorlds(session)).rename(id, name);
  if (id === session.id) session.world.apply({ type: 'rename', name });
}

export async function duplicateWorld(session: WorldSession, id: string): Promise<void> {
  const worlds = await savedWorlds(session);
  await worlds.duplicate(id, unsavedWorld(session, id)?.portable());
}

export async function restoreWorld(session: WorldSession, deleted: PortableWorld): Promise<void> {
  await (await savedWorlds(session)).add(deleted);
}
