import type { AppBoard } from '../../shared/contexts.ts';
import { download } from '../../shared/download.ts';
import { guideKeeper } from '../discover/search-worker.ts';
import { hasDuels } from '../duel/saved-duels.ts';
import { roomsWithTokens } from '../rooms/identity.ts';
import { knownRooms } from '../rooms/known-rooms.ts';
import { formatTally } from './import-worlds.ts';
import { playerProgress } from './player-progress.ts';

/** Downloads all that the user has made and found as one file. `leftOut` says what it lacks, if anything. */
export async function exportWorlds({
  bridge,
}: AppBoard): Promise<{ name: string; leftOut: string }> {
  // What cannot be stored goes straight into the file.
  await guideKeeper.save().catch(() => undefined);
  const { file, unreadable } = await bridge.call(
    'exportWorlds',
    guideKeeper.unsaved,
    playerProgress(),
  );
  const name = `petri-worlds-${new Date().toISOString().slice(0, 10)}.json`;
  download(file, name);
  const tally = formatTally(unreadable);
  const { listCollections } = await import('../../../storage/collection-store.ts');
  const { collections } = await listCollections();
  const sentences = [
    tally && `Left out ${tally} that cannot be read.`,
    collections.length > 0 && 'Collections are not in it: keep their zips or folders.',
    knownRooms().length > 0 && 'Rooms are not in it: keep their links.',
    roomsWithTokens().length > 0 &&
      'To take along a room that you own, choose “Hand over the room” in it.',
    hasDuels() && 'Duels, and your seats in them, are not in it: they stay in this browser.',
  ];
  return { name, leftOut: sentences.filter(Boolean).join(' ') };
}
