import type { Box } from '../geometry/box.ts';
import { CellsBuilder } from './cells-builder.ts';
import type { Cells } from './cells.ts';

/** Gives numbers from 0 up to, but without, 1. */
export type Random = () => number;

/** The same seed gives the same numbers on every machine: a Weyl sequence, hashed. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** Fills `box` at random, each cell alive with the probability `density`. */
export function soup(box: Box, density: number, random: Random): Cells {
  const builder = new CellsBuilder();
  const [width, height] = [Number(box.width), Number(box.height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (random() < density) builder.set(x, y);
  }
  return builder.build(box);
}
