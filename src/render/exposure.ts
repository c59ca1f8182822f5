// From afar a square's fullness sets its brightness, and most large patterns are nearly empty. So,
// as a camera does, each frame is exposed for what is in it.

import type { Samples } from '../engines/engine.ts';

/** The fullness that an average occupied square is shown at. The colour tops out at 128. */
const TYPICAL_FULLNESS = 110;

/** The shares of occupied samples between which a halo fades away. */
const SPARSE = 0.01;
const CROWDED = 0.12;

export interface Exposure {
  /** What each square's fullness is multiplied by. */
  readonly gain: number;
  /** From 0 to 1: how much the occupied samples need a halo, to be seen at all. */
  readonly sparseness: number;
}

export function exposureOf({ values, columns, rows, level }: Samples): Exposure {
  let [occupied, fullness] = [0, 0];
  for (let at = 0; at < columns * rows; at++) {
    const value = values[at]!;
    if (value === 0) continue;
    occupied++;
    fullness += value;
  }
  const crowding = (occupied / (columns * rows) - SPARSE) / (CROWDED - SPARSE);
  const sparseness = 1 - Math.min(Math.max(crowding, 0), 1);
  // In a nearly empty picture, being seen at all matters more than shades of fullness.
  const typical = TYPICAL_FULLNESS * (1 + sparseness);
  const gain = level > 0 && occupied > 0 ? Math.max((typical * occupied) / fullness, 1) : 1;
  return { gain, sparseness };
}

/** Gives `tone` to the samples that have none, beside each one that is occupied. */
export function addHalo({ values, columns, rows }: Samples, tones: Uint8Array, tone: number): void {
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    for (let at = start; at < end; at++) {
      if (values[at] === 0) continue;
      if (at > start) tones[at - 1] ||= tone;
      if (at < end - 1) tones[at + 1] ||= tone;
      if (row > 0) tones[at - columns] ||= tone;
      if (row < rows - 1) tones[at + columns] ||= tone;
    }
  }
}
