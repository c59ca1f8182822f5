import { encloses, isEmptyBox, max, type Box } from '../../core/box.ts';
import { angleOf } from '../matrix.ts';
import { glide, type Motion } from '../motion.ts';
import { fitted, moved, recentred, SCALES, type View } from '../view.ts';
import type { FollowOrder, Guide, Watched } from './guide.ts';

/** A pattern that has shrunk to less than this part of its frame gets a closer one. */
const SHRUNK = 3n;

/** Frames the whole pattern with room to grow, and moves only when it has outgrown that. */
export class KeepInView implements Guide {
  private frame?: Box;
  private flight?: { readonly from: View; readonly motion: Motion; readonly start: number };

  constructor(private readonly order: FollowOrder) {}

  steer(world: Watched, camera: { view: View }, now: number): View | undefined {
    const bounds = world.bounds();
    const { frame } = this;
    const suits =
      frame && encloses(frame, bounds) && sideOf(roomy(bounds)) * SHRUNK > sideOf(frame);
    if (!suits && !isEmptyBox(bounds)) this.reframe(bounds, this.viewAt(now) ?? camera.view, now);
    return this.viewAt(now);
  }

  private reframe(bounds: Box, from: View, now: number): void {
    // A pattern that moves this fast would be out of sight for the whole of a glide.
    const racing = this.frame && !encloses(roomy(this.frame), bounds);
    this.frame = roomy(bounds);
    // More is shown than the frame, for the pattern to grow into during the next glide.
    const to = fitted(roomy(this.frame), this.order.area, angleOf(from.matrix), SCALES.blank);
    const start = this.order.eased && !racing ? now : -Infinity;
    this.flight = { from, motion: glide(from, to), start };
  }

  private viewAt(now: number): View | undefined {
    if (!this.flight) return undefined;
    const { from, motion, start } = this.flight;
    // A flight's first frame must move the camera, or nothing would ask for its second.
    const ms = now - start + 1;
    return ms < motion.duration ? recentred(moved(from, motion.at(ms))) : motion.end;
  }
}

function sideOf({ width, height }: Box): bigint {
  return max(width, height);
}

function roomy(box: Box): Box {
  const room = 3n + sideOf(box) / 12n;
  const { x, y, width, height } = box;
  return { x: x - room, y: y - room, width: width + 2n * room, height: height + 2n * room };
}
