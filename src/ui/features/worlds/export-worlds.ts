import type { AppBoard } from '../../shared/contexts.ts';
import { download } from '../../shared/download.ts';
import { formatTally } from './import-worlds.ts';

/** Downloads every world and stamp as one file. `leftOut` is a sentence, or empty. */
export async function exportWorlds({
  bridge,
}: AppBoard): Promise<{ name: string; leftOut: string }> {
  const { file, unreadable } = await bridge.call('exportWorlds');
  const name = `petri-worlds-${new Date().toISOString().slice(0, 10)}.json`;
  download(file, name);
  const tally = formatTally(unreadable);
  return { name, leftOut: tally && `Left out ${tally} that cannot be read.` };
}
