import { AnalysisContext } from '../../analysis/context.ts';
import { MAX_POPULATION } from '../../analysis/limits.ts';
import { middlePart, type Box } from '../../core/geometry/box.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import { withoutMarks } from '../../core/rules/convert-cells.ts';
import type { CreateEngine } from '../../engines/engines.ts';
import type { World } from '../../world/world.ts';
import { CourseFollower } from './course-follower.ts';
import { findSpaceship } from './find-spaceship.ts';
import type { Follower, FollowRequest } from './follower.ts';
import { PatternFollower } from './pattern-follower.ts';
import { ShipFollower } from './ship-follower.ts';

const LONGEST_SEARCHED_SIDE = 4096n;

/** Gives nothing if a spaceship is to be followed, and none is in `seen`. */
export function createFollower(
  request: FollowRequest,
  world: World,
  seen: Box,
  createEngine: CreateEngine,
): Follower | undefined {
  if (request.mode === 'whole') return new PatternFollower(request);
  if (request.velocity) return new CourseFollower(request.velocity, world.generation);
  const pattern = withoutMarks(partToSearch(world, seen));
  const ship = findSpaceship(pattern, seen, new AnalysisContext(createEngine));
  return ship && new ShipFollower(ship, request);
}

/** Of a world that takes long to copy, only the middle of what is seen. */
function partToSearch(world: World, seen: Box): Pattern {
  if (!world.cellsIn || world.status().population <= MAX_POPULATION) return world.pattern();
  const { rule, topology, generation } = world;
  const cells = world.cellsIn(middlePart(seen, LONGEST_SEARCHED_SIDE));
  return createPattern({ rule, topology, generation, cells });
}
