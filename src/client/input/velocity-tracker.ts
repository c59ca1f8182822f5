import { difference, type Vector } from '../../camera/matrix.ts';

/** Only the end of a drag says how it was let go. */
const RECENT_MS = 100;

/** A finger's velocity, by the times of its events: a busy page handles them late and in batches. */
export class VelocityTracker {
  private samples: { readonly at: Vector; readonly time: number }[] = [];

  add(at: Vector, time: number): void {
    this.samples = [...this.recentAt(time), { at, time }];
  }

  /** In pixels a millisecond; nothing for a finger that has come to rest. */
  velocityAt(time: number): Vector {
    const recent = this.recentAt(time);
    const [first, last] = [recent[0], recent.at(-1)];
    if (!first || !last || time <= first.time) return [0, 0];
    const [dx, dy] = difference(last.at, first.at);
    return [dx / (time - first.time), dy / (time - first.time)];
  }

  private recentAt(now: number): VelocityTracker['samples'] {
    return this.samples.filter(({ time }) => now - time <= RECENT_MS);
  }
}
