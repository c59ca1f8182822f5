import type { Cell } from '../../core/cells/cell.ts';
import type { EngineHolder } from '../engine-holder.ts';
import { cellsSetBy } from './cells-set.ts';
import { lastSharedSegment, lineageOf, type TimelineSegment } from './segment.ts';

/** Remembers what small edits replaced, so that they can be taken back without loading a keyframe. */
export class DrawnOver {
  private readonly states = new WeakMap<TimelineSegment, Uint8Array>();

  /** Must come just before the segment's edit is made. */
  note(segment: TimelineSegment, holder: EngineHolder): void {
    const cells = cellsDrawnBy(segment, holder);
    if (!cells || this.states.has(segment)) return;
    this.states.set(
      segment,
      Uint8Array.from(cells, (cell) => holder.stateAt(cell)),
    );
  }

  /** Takes back the segment's edit, or as much of it as was made. */
  restore(segment: TimelineSegment, holder: EngineHolder): void {
    const states = this.states.get(segment)!;
    const cells = cellsDrawnBy(segment, holder)!
      .map((cell, at) => ({ ...cell, state: states[at]! }))
      .filter((cell) => holder.stateAt(cell) !== cell.state);
    holder.edit({ type: 'draw', cells });
  }

  /** The last segment that two share, if all since are small edits, noted here, in one generation. */
  parting(
    one: TimelineSegment,
    other: TimelineSegment,
    generation: bigint,
  ): TimelineSegment | undefined {
    const shared = lastSharedSegment(one, other);
    for (const latest of [one, other]) {
      for (const segment of lineageOf(latest)) {
        if (segment === shared) break;
        if (segment.start !== generation || !this.states.has(segment)) return undefined;
      }
    }
    return shared;
  }
}

function cellsDrawnBy(
  { cause }: TimelineSegment,
  holder: EngineHolder,
): readonly Cell[] | undefined {
  return 'edit' in cause ? cellsSetBy(cause.edit, holder) : undefined;
}
