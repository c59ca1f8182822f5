import { max } from '../../core/bigints.ts';
import { encloses, isEmptyBox, widened, type Box } from '../../core/geometry/box.ts';
import { glide, type CameraAnimation } from '../animation.ts';
import { angleOf } from '../matrix.ts';
import { fitted, moved, recentred, SCALES, type View } from '../view.ts';
import type { Follower, FollowRequest, FollowedWorld } from './follower.ts';

/** A pattern that has shrunk to less than this part of its frame gets a closer one. */
const SHRUNK = 3n;

/** Frames the whole pattern with a margin, and moves only when it has outgrown that. */
export class PatternFollower implements Follower {
  private frame?: Box;
  private underWay?: {
    readonly from: View;
    readonly animation: CameraAnimation;
    readonly start: number;
  };

  constructor(private readonly request: FollowRequest) {}

  steer(world: FollowedWorld, camera: { view: View }, now: number): View | undefined {
    const bounds = world.bounds();
    const { frame } = this;
    const fits =
      frame && encloses(frame, bounds) && sideOf(withMargin(bounds)) * SHRUNK > sideOf(frame);
    if (!fits && !isEmptyBox(bounds)) this.reframe(bounds, this.viewAt(now) ?? camera.view, now);
    return this.viewAt(now);
  }

  private reframe(bounds: Box, from: View, now: number): void {
    // A pattern that moves this fast would be out of sight for the whole of a glide.
    const tooFast = this.frame && !encloses(withMargin(this.frame), bounds);
    this.frame = withMargin(bounds);
    // More is shown than the frame, for the pattern to grow into during the next glide.
    const to = fitted(
      withMargin(this.frame),
      this.request.area,
      angleOf(from.matrix),
      SCALES.blank,
      from.lattice,
    );
    const start = this.request.eased && !tooFast ? now : -Infinity;
    this.underWay = { from, animation: glide(from, to), start };
  }

  private viewAt(now: number): View | undefined {
    if (!this.underWay) return undefined;
    const { from, animation, start } = this.underWay;
    // An animation's first frame must move the camera, or nothing would ask for its second.
    const ms = now - start + 1;
    return ms < animation.duration ? recentred(moved(from, animation.at(ms))) : animation.end;
  }
}

function sideOf({ width, height }: Box): bigint {
  return max(width, height);
}

function withMargin(box: Box): Box {
  return widened(box, 3n + sideOf(box) / 12n);
}
