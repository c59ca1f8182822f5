import { Lab } from '../../analysis/lab.ts';
import type { Box } from '../../core/box.ts';
import type { CreateEngine } from '../../engines/engines.ts';
import type { World } from '../../world/world.ts';
import { findSpaceship } from './find-spaceship.ts';
import type { FollowOrder, Guide } from './guide.ts';
import { KeepInView } from './keep-in-view.ts';
import { Ride } from './ride.ts';

/** Gives nothing if the order is to ride, and no spaceship is in `seen`. */
export function guideFor(
  order: FollowOrder,
  world: World,
  seen: Box,
  createEngine: CreateEngine,
): Guide | undefined {
  if (order.mode === 'whole') return new KeepInView(order);
  const ship = findSpaceship(world.pattern(), seen, new Lab(createEngine));
  return ship && new Ride(ship, order);
}
