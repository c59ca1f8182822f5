import { AnalysisContext } from '../../analysis/context.ts';
import type { Box } from '../../core/geometry/box.ts';
import { withoutMarks } from '../../core/rules/convert-cells.ts';
import type { CreateEngine } from '../../engines/engines.ts';
import type { World } from '../../world/world.ts';
import { CourseFollower } from './course-follower.ts';
import { findSpaceship } from './find-spaceship.ts';
import type { Follower, FollowRequest } from './follower.ts';
import { PatternFollower } from './pattern-follower.ts';
import { ShipFollower } from './ship-follower.ts';

/** Gives nothing if a spaceship is to be followed, and none is in `seen`. */
export function createFollower(
  request: FollowRequest,
  world: World,
  seen: Box,
  createEngine: CreateEngine,
): Follower | undefined {
  if (request.mode === 'whole') return new PatternFollower(request);
  if (request.velocity) return new CourseFollower(request.velocity, world.generation);
  const ship = findSpaceship(
    withoutMarks(world.pattern()),
    seen,
    new AnalysisContext(createEngine),
  );
  return ship && new ShipFollower(ship, request);
}
