import { noteDiscarded } from '../../core/garbage.ts';
import type { Keyframe, TimelineSegment } from './segment.ts';

/**
 * The tallest mark between two efforts, on a ruler whose marks are as tall as their trailing zeros.
 * Dropping the lowest ranks first leaves keyframes evenly spaced, by what a replay would cost.
 */
export function rankBetween(from: number, to: number): number {
  return 32 - Math.clz32(from ^ to);
}

const MOST_KEYFRAMES = 2048;
const KEYFRAME_OVERHEAD = 400;

/** This share of them, the most recently used, are spared: they serve step back and undo. */
const SPARED = 1 / 8;

/** Holds the keyframes of all segments within one budget. The last one used stays, however large. */
export class Keyframes {
  bytes = 0;
  /** The most recently used last. */
  private readonly all = new Set<Keyframe>();
  /** How many have each tree. One from before a new rule, and one from after it, have the same. */
  private readonly users = new Map<Uint32Array, number>();

  constructor(private budget: number) {}

  add(keyframe: Keyframe): void {
    keyframe.segment.keyframes.add(keyframe);
    this.all.add(keyframe);
    this.bytes += this.count(keyframe, 1);
    this.thin();
  }

  touch(keyframe: Keyframe): void {
    if (this.all.delete(keyframe)) this.all.add(keyframe);
  }

  /** Forgets those of any other segment, and keeps to a new budget. */
  retain(segments: ReadonlySet<TimelineSegment>, budget: number): void {
    for (const keyframe of this.all) if (!segments.has(keyframe.segment)) this.drop(keyframe);
    this.budget = budget;
    this.thin();
  }

  private thin(): void {
    const { all } = this;
    while (all.size > MOST_KEYFRAMES || (all.size > 1 && this.bytes > this.budget)) {
      const candidates = [...all].slice(0, -Math.ceil(all.size * SPARED));
      this.drop(candidates.reduce((least, other) => (other.rank < least.rank ? other : least)));
    }
  }

  private drop(keyframe: Keyframe): void {
    keyframe.segment.keyframes.delete(keyframe);
    this.all.delete(keyframe);
    const bytes = this.count(keyframe, -1);
    this.bytes -= bytes;
    noteDiscarded({ bytes });
  }

  /** Gives the bytes that come or go with it. */
  private count({ tree }: Keyframe, change: 1 | -1): number {
    const before = this.users.get(tree) ?? 0;
    if (before + change > 0) this.users.set(tree, before + change);
    else this.users.delete(tree);
    return KEYFRAME_OVERHEAD + (before && before + change ? 0 : tree.byteLength);
  }
}
