// Timelines as plain data, for saving: whole, or as the difference between two.

import type { Description } from '../../core/pattern.ts';
import { bytesOfEdit, type DatedEdit } from './edit.ts';
import type { PackedFrame } from './packed-frame.ts';
import type { PopulationSample } from './population-log.ts';

export interface Recording {
  readonly opening: PackedFrame;
  /** The oldest first. */
  readonly edits: readonly DatedEdit[];
  /** The furthest generation reached. */
  readonly end: bigint;
  readonly samples: readonly PopulationSample[];
  /** The steps of undo, the nearest first. Each amends the timeline that the one before leads to. */
  readonly undo?: readonly Amendment[];
  /** Where a replay that was under way is to end. */
  readonly replayTo?: bigint;
}

/** What a command did to the timeline, be it an edit, an undo or a new start. */
export interface Amendment {
  /** Present if the timeline starts anew. */
  readonly opening?: PackedFrame & Description;
  /** How many of the edits before it still stand. */
  readonly kept: number;
  readonly edits: readonly DatedEdit[];
  readonly end: bigint;
  /** Where in the timeline it left the world. */
  readonly generation: bigint;
}

export function bytesOfAmendment({ opening, edits }: Amendment): number {
  return edits.reduce((sum, { edit }) => sum + bytesOfEdit(edit), opening?.tree.byteLength ?? 0);
}
