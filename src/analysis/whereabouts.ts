import { moveBox, type Box } from '../core/box.ts';
import { firstOf, type Topology } from '../core/topology.ts';
import type { Sighting } from './census.ts';

/** The box that holds an object at any generation since its world settled. */
export function whereabouts(sighting: Sighting, generation: bigint, topology: Topology): Box {
  const { box, period, dx, dy } = sighting;
  if (!dx && !dy) return box;
  const laps = floorOf(generation - sighting.generation, period);
  const moved = moveBox(box, laps * BigInt(dx), laps * BigInt(dy));
  return topology.wraps ? ontoTorus(moved, topology) : moved;
}

/** At most one pair of edges has a shift, so two rounds bring the middle of any box home. */
function ontoTorus(box: Box, { width, height, shiftX, shiftY }: Topology): Box {
  const beyond = (middle: bigint, side: number): bigint =>
    side ? floorOf(middle - BigInt(firstOf(side)), side) : 0n;
  for (let round = 0; round < 2; round++) {
    const across = beyond(box.x + box.width / 2n, width);
    const down = beyond(box.y + box.height / 2n, height);
    box = moveBox(
      box,
      down * BigInt(shiftX) - across * BigInt(width),
      across * BigInt(shiftY) - down * BigInt(height),
    );
  }
  return box;
}

function floorOf(dividend: bigint, by: number): bigint {
  const divisor = BigInt(by);
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}
