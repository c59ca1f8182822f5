import type { LibraryEntry } from './entry.ts';
import { findEntry, LIBRARY } from './library.ts';

/** The best of each kind: what someone who has come to browse should meet first. */
const HIGHLIGHTS = [
  'gosper-glider-gun',
  'pulsar',
  'glider',
  'spacefiller',
  'copperhead',
  'snark',
  'koks-galaxy',
  'sir-robin',
  'acorn',
  'pufferfish',
  'gabriels-p138',
  'lwss',
  'two-engine-cordership',
  'r-pentomino',
  'simkin-glider-gun',
  'pentadecathlon',
  'eater',
  'sawtooth',
].map((id) => findEntry(id)!);

export const BEST_FIRST: readonly LibraryEntry[] = [...new Set([...HIGHLIGHTS, ...LIBRARY])];
