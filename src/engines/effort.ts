// What the engines' work costs, in milliseconds on a typical machine. Only the ratios matter.
// Counting work, where a clock would do too, keeps `auto` from being misled by a busy machine or
// by a kernel that is still being compiled.

import type { Cells } from '../core/cells/cells.ts';
import type { Sliced } from '../core/sliced.ts';
import type { Engine } from './engine.ts';

export const COST = {
  /** Stepping 128 cells under Life; see `Kernel.ruleCost` for other rules. */
  word: 4e-6,
  tile: 12e-6,
  /** What a tile adds that has left the cache since the last generation. */
  uncachedTile: 120e-6,
  node: 300e-6,
  /** HashLife's base case: the words that it steps, and storing the result. */
  blockWords: 170e-6,
  blockLookup: 80e-6,
  /** HashLife's preparations for a descent. */
  descent: 0.01,
  /** Moving cells from one engine to the other. */
  movedBlock: 0.0015,
  move: 0.3,
};

export interface MeteredEngine extends Engine {
  /** The cost of all its advancing so far. */
  readonly effort: number;
  fill(cells: Cells, generation: bigint): Sliced<void>;
}
