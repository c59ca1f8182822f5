import { noteDiscarded } from '../../core/garbage.ts';
import type { EngineHolder } from '../engine-holder.ts';
import type { Keyframes } from './keyframes.ts';
import { packFrame, type PackedFrame } from './packed-frame.ts';
import type { Keyframe } from './segment.ts';

/** A keyframe that there was no time for. The engine that has its cells is kept until they are packed. */
export class PendingKeyframe {
  private pending?: { readonly holder: EngineHolder; readonly place: KeyframePlace };

  constructor(private readonly keyframes: Keyframes) {}

  set(holder: EngineHolder, place: KeyframePlace): void {
    this.workFor(Infinity);
    this.pending = { holder, place };
  }

  /** Says whether none is pending any more. */
  workFor(budgetMs: number): boolean {
    if (!this.pending) return true;
    const { holder, place } = this.pending;
    if (!holder.prepareSnapshot(budgetMs)) return false;
    this.pending = undefined;
    this.keyframes.add({ ...packFrame(holder.pattern()), ...place });
    noteDiscarded(holder);
    return true;
  }
}

export type KeyframePlace = Omit<Keyframe, keyof PackedFrame>;
