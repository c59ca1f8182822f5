// A world as it is stored, in the browser and in the file of worlds.

import * as v from 'valibot';
import { FormatError, PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { isNewerThan, type Infer } from '../core/schema.ts';
import type { Recording } from '../world/timeline/recording.ts';
import { decodePattern, encodePattern, type SavedPattern, type SavedView } from './save-format.ts';
import { decodeTimeline, encodeTimeline, type SavedTimeline } from './timeline-format.ts';

const WORLD_VERSION = 2;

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

/** What a list of worlds knows each one by. */
export const WORLD_LABEL = v.object({
  id: v.string(),
  /** In milliseconds since 1970. */
  savedAt: v.pipe(
    v.number(),
    v.check((ms) => !Number.isNaN(new Date(ms).getTime())),
  ),
  title: v.nullish(v.string()),
});

/** A saved world with all that belongs to it, apart from any database. */
export interface PortableWorld extends SavedContents, Infer<typeof WORLD_LABEL> {
  readonly view?: SavedView;
}

export function encodeContents({ pattern, recording }: Contents): SavedContents {
  const timeline = recording && isEventful(recording) ? encodeTimeline(recording) : undefined;
  return { version: WORLD_VERSION, pattern: encodePattern(pattern), timeline };
}

function isEventful({ opening, edits, end, undo = [] }: Recording): boolean {
  return edits.length > 0 || end > opening.generation || undo.length > 0;
}

/** Trusts nothing. A damaged timeline costs the world only its past, and `pastLost` says so. */
export function decodeContents(saved: SavedContents): Contents & { pastLost?: boolean } {
  if (isNewerThan(WORLD_VERSION, saved)) {
    throw new FormatError('a newer version of Petri saved it');
  }
  const pattern = decodePattern(saved.pattern);
  const end = saved.pattern.generation;
  const timeline = saved.source
    ? { opening: saved.source, edits: [], end, populations: '' }
    : saved.timeline;
  try {
    return { pattern, recording: timeline && decodeTimeline(timeline, pattern.generation) };
  } catch (error) {
    if (error instanceof PetriError) return { pattern, pastLost: true };
    throw error;
  }
}
