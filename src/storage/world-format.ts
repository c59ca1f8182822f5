// A world as it is stored, in the browser and in the file of worlds.

import type { Pattern } from '../core/pattern.ts';
import type { Recording } from '../world/timeline/recording.ts';
import { encodePattern } from './save-format.ts';
import { encodeTimeline } from './timeline-format.ts';
import type { SavedPattern, SavedTimeline, SavedView, WorldLabel } from './world-schema.ts';

export const WORLD_VERSION = 2;

export interface Contents {
  /** The generation on screen. */
  readonly pattern: Pattern;
  /** Absent if the world has no other. */
  readonly recording?: Recording;
}

/**
 * Each part has its own schema, so that damage to one spares the others. `pattern` is as version 1
 * has it, so that a tab that still runs that version can show it.
 */
export interface SavedContents {
  /** Absent in version 1. */
  readonly version?: number;
  readonly pattern: SavedPattern;
  readonly timeline?: SavedTimeline;
  /** Version 1 has this in place of a timeline: the world as it was last edited. */
  readonly source?: SavedPattern;
}

/** A saved world with all that belongs to it, apart from any database. */
export interface PortableWorld extends SavedContents, WorldLabel {
  readonly view?: SavedView;
}

export function encodeContents({ pattern, recording }: Contents): SavedContents {
  const timeline = recording && isEventful(recording) ? encodeTimeline(recording) : undefined;
  return { version: WORLD_VERSION, pattern: encodePattern(pattern), timeline };
}

function isEventful({ opening, edits, end, undo = [] }: Recording): boolean {
  return edits.length > 0 || end > opening.generation || undo.length > 0;
}
