import { floorOf } from '../core/bigints.ts';
import { middleOf, moveBox, type Box } from '../core/geometry/box.ts';
import { ontoBoard, type Topology } from '../core/geometry/topology.ts';
import type { Sighting } from './census.ts';

/** The box that holds an object at any generation since its world settled. */
export function locateObject(sighting: Sighting, generation: bigint, topology: Topology): Box {
  const { box, period, dx, dy } = sighting;
  const laps = dx || dy ? floorOf(generation - sighting.generation, period) : 0n;
  const moved = moveBox(box, laps * BigInt(dx), laps * BigInt(dy));
  const middle = middleOf(moved);
  const { x, y } = ontoBoard(topology, middle) ?? middle;
  return moveBox(moved, x - middle.x, y - middle.y);
}
