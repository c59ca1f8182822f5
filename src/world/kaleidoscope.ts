// The world of the first screen: plain Life, which keeps any symmetry that it starts with.

import type { Point } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import type { Cells } from '../core/cells/cells.ts';
import { overlay } from '../core/cells/overlay.ts';
import { seededRandom, type Random } from '../core/cells/soup.ts';
import { imagesOf } from '../core/geometry/symmetry.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { KALEIDOSCOPE } from './kaleidoscope-symmetry.ts';

/** In cells. It starts as rings of soup, with gaps to grow into, out to the edges of a large screen. */
const RINGS = { every: 24, width: 13, reach: 150 };
const DENSITY = 0.38;

/** Of 300 that were tried, it is among the liveliest on a phone, and opens as a rose window. */
const SEED = 281;
export const GENERATIONS_TO_BLOOM = 48;

export function kaleidoscopePattern(): Pattern {
  const eighth: Point[] = [];
  for (let y = 0; y < RINGS.reach; y++) {
    for (let x = y; Math.hypot(x, y) < RINGS.reach; x++) {
      if (Math.hypot(x, y) % RINGS.every < RINGS.width) eighth.push({ x: BigInt(x), y: BigInt(y) });
    }
  }
  return createPattern({ name: 'Kaleidoscope', cells: reflectedSoup(eighth, seededRandom(SEED)) });
}

/** The pattern with a patch of soup about a cell, and about each of its reflections. */
export function scattered(pattern: Pattern, at: Point, radius: number, random: Random): Pattern {
  return { ...pattern, cells: overlay(pattern.cells, reflectedSoup(disc(at, radius), random)) };
}

function disc(centre: Point, radius: number): Point[] {
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return offsets.flatMap((y) =>
    offsets
      .filter((x) => Math.hypot(x, y) <= radius + 0.5)
      .map((x) => ({ x: centre.x + BigInt(x), y: centre.y + BigInt(y) })),
  );
}

function reflectedSoup(points: readonly Point[], random: Random): Cells {
  const builder = new CellsBuilder();
  for (const point of points.filter(() => random() < DENSITY)) {
    for (const { x, y } of imagesOf(point, KALEIDOSCOPE)) builder.set(Number(x), Number(y));
  }
  return builder.build({ x: 0n, y: 0n });
}
