import { max } from '../core/bigints.ts';
import { MEGABYTE } from '../core/limits.ts';
import { Keyframes } from './timeline/keyframes.ts';
import { bytesOfAmendment, type Amendment } from './timeline/recording.ts';
import { bytesOfSegment, lineageOf, type TimelineSegment } from './timeline/segment.ts';
import { amendmentBetween, type Moment, type Timeline } from './timeline/timeline.ts';

/** For the timeline and undo together. */
export const HISTORY_BUDGET = 64 * MEGABYTE;

/** Openings and edits may take this share of it. Keyframes have whatever they leave. */
const SHARE_FOR_SEGMENTS = 0.75;

/** The edits of one timeline, which every save holds, may take this share. */
const SHARE_FOR_EDITS = 3 / 8;

const MOST_STEPS = 500;

/**
 * Every save holds these steps, so they are fewer than those in memory. Past `bytes`, only a step that
 * would be missed is saved, until `moreBytes` have been passed too.
 */
const SAVED = { steps: 100, bytes: 2 * MEGABYTE, moreBytes: 16 * MEGABYTE };

/** The moments that undo and redo lead to, nearest last, and the memory that they hold on to. */
export class UndoHistory {
  readonly past: Moment[] = [];
  readonly future: Moment[] = [];
  readonly keyframes: Keyframes;
  private segmentBytes = 0;

  constructor(private readonly budget = HISTORY_BUDGET) {
    this.keyframes = new Keyframes(budget);
  }

  get bytes(): number {
    return this.segmentBytes + this.keyframes.bytes;
  }

  get editBudget(): number {
    return this.budget * SHARE_FOR_EDITS;
  }

  /** Notes what stood before a change. */
  record(before: Moment, present: Moment): void {
    this.future.length = 0;
    this.past.push(before);
    this.fit(present);
  }

  /** Takes one step, unless there is none or `restore` throws. */
  undoOrRedo(way: 'undo' | 'redo', present: Moment, restore: (moment: Moment) => void): void {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const moment = from.at(-1);
    if (!moment) return;
    restore(moment);
    from.pop();
    to.push(present);
  }

  /** The nearest steps of undo from `timeline`, but for those that a save has no room for. */
  stepsToSave(timeline: Timeline): Amendment[] {
    const steps: Amendment[] = [];
    let { bytes: room, moreBytes: moreRoom } = SAVED;
    let longestRun = -1n;
    for (const moment of this.past.slice(-SAVED.steps).reverse()) {
      const step = amendmentBetween(timeline, moment);
      const bytes = bytesOfAmendment(step);
      if (bytes <= room) {
        room -= bytes;
      } else {
        // Of several soups in a row, the one to come back to has run for the longest.
        const { latest, description, start, end } = moment.timeline;
        const isMissed = latest.depth > 0 || description.name || end - start > longestRun;
        if (!isMissed || moreRoom <= 0) continue;
        moreRoom -= bytes;
        longestRun = max(longestRun, end - start);
      }
      steps.push(step);
      timeline = moment.timeline;
    }
    return steps;
  }

  /** Takes back what `stepsToSave` gave. */
  restore(steps: readonly Amendment[], present: Moment): void {
    let { timeline } = present;
    for (const step of steps) {
      timeline = timeline.amended(step);
      this.past.unshift({ timeline, generation: step.generation });
    }
    this.fit(present);
  }

  /** Whether the edits of one timeline are, by themselves, more than can be kept. */
  isOverfull({ timeline }: Moment): boolean {
    // The result of a merge is as large as the world, and another merge would gain nothing.
    const edited = [...lineageOf(timeline.latest)].filter(
      ({ cause }) => 'edit' in cause && cause.edit.type !== 'merged',
    );
    return edited.reduce((sum, segment) => sum + bytesOfSegment(segment), 0) > this.editBudget;
  }

  /** Forgets the oldest steps that there is no room for. The last one always stays. */
  fit(present: Moment): void {
    const segments = new Set<TimelineSegment>();
    const hold = ({ timeline }: Moment, limit: number): boolean => {
      const fresh: TimelineSegment[] = [];
      for (const segment of lineageOf(timeline.latest)) {
        if (segments.has(segment)) break;
        fresh.push(segment);
      }
      const bytes = fresh.reduce((sum, segment) => sum + bytesOfSegment(segment), 0);
      if (bytes > Math.max(limit - this.segmentBytes, 0)) return false;
      for (const segment of fresh) segments.add(segment);
      this.segmentBytes += bytes;
      return true;
    };

    this.segmentBytes = 0;
    hold(present, Infinity);
    let steps = 0;
    for (const moment of this.past.slice(-MOST_STEPS).reverse()) {
      if (!hold(moment, steps === 0 ? Infinity : this.budget * SHARE_FOR_SEGMENTS)) break;
      steps++;
    }
    this.past.splice(0, this.past.length - steps);
    this.keyframes.retain(segments, this.budget - this.segmentBytes);
  }
}
