import type { Point } from '../../core/cells/cell.ts';
import type { Vector } from '../matrix.ts';
import { aimed, placeAt, recentred, type View } from '../view.ts';
import type { FollowedWorld, Follower } from './follower.ts';

/** Moves at a steady velocity from wherever the camera is, whatever the cells do. */
export class CourseFollower implements Follower {
  private start?: { readonly origin: Point; readonly place: Vector };

  constructor(
    private readonly velocity: Vector,
    private readonly generation: bigint,
  ) {}

  steer(
    world: FollowedWorld,
    { view, moving }: { view: View; moving?: boolean },
  ): View | undefined {
    if (moving) return undefined;
    const { origin, place } = (this.start ??= {
      origin: view.origin,
      place: placeAt(view, [0, 0]),
    });
    const elapsed = Number(world.generation - this.generation);
    const [dx, dy] = this.velocity;
    const now: Vector = [place[0] + dx * elapsed, place[1] + dy * elapsed];
    return recentred(aimed({ ...view, origin }, now, [0, 0]));
  }
}
