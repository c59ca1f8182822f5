import type { AppBoard } from '../../shared/contexts.ts';
import { download } from '../../shared/download.ts';
import { guideKeeper } from '../discover/search-worker.ts';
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
  ];
  return { name, leftOut: sentences.filter(Boolean).join(' ') };
}
