import type { World } from '../../world/world.ts';
import type { Vector } from '../matrix.ts';
import type { Area, View } from '../view.ts';

export type FollowMode = 'whole' | 'spaceship' | 'course';

export interface FollowRequest {
  readonly mode: FollowMode;
  /** For a `course`: in cells a generation. */
  readonly velocity?: Vector;
  /** The part of the screen that no control covers. */
  readonly area: Area;
  /** Under reduced motion the camera arrives at once. */
  readonly eased: boolean;
}

export type FollowedWorld = Pick<World, 'topology' | 'generation' | 'bounds' | 'sample'>;

/** Aims the camera just before a frame is painted, so that no speed is too fast to follow. */
export interface Follower {
  /** The view to paint, at `now` milliseconds; nothing while the camera is best left alone. */
  steer(
    world: FollowedWorld,
    camera: { view: View; moving?: boolean },
    now: number,
  ): View | undefined;
}
