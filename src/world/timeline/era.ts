// Life is deterministic, so a world's whole past is how it began and the edits made since:
//
//     opening           stroke            new rule
//        ▼                 ▼                 ▼
//        ├────── era ──────┼────── era ──────┼────── era ──────▶   one timeline
//        ·     ·     ·     │  ·     ·           ·     ·            keyframes, only to save time
//                          └────── era ──────▶                     another: the past was edited
//
// An era knows only the one before it, so timelines share their common past, and undo costs a
// pointer.

import { bytesOfEdit, type DatedEdit, type Edit } from './edit.ts';
import type { Keyframe, Still } from './keyframes.ts';

/** A stretch of time that nothing disturbs. Several may start at one generation. */
export interface Era {
  readonly start: bigint;
  /** How many edits lie between the opening and this era, its own included. */
  readonly depth: number;
  readonly cause: { readonly opening: Still } | { readonly previous: Era; readonly edit: Edit };
  readonly keyframes: Set<Keyframe>;
}

/** What the objects of an era take, roughly. */
const ERA_BYTES = 400;

export function firstEra(opening: Still): Era {
  return { start: opening.generation, depth: 0, cause: { opening }, keyframes: new Set() };
}

export function eraAfter(previous: Era, start: bigint, edit: Edit): Era {
  return { start, depth: previous.depth + 1, cause: { previous, edit }, keyframes: new Set() };
}

/** An era and all before it, the latest first. */
export function* lineageOf(latest: Era): Generator<Era> {
  let era = latest;
  for (; 'previous' in era.cause; era = era.cause.previous) yield era;
  yield era;
}

export function openingOf(era: Era): Still {
  while ('previous' in era.cause) era = era.cause.previous;
  return era.cause.opening;
}

/** The edits that led to `latest`, but for the first `depth`; the oldest first. */
export function editsAfter(depth: number, latest: Era): DatedEdit[] {
  const edits: DatedEdit[] = [];
  for (let era = latest; era.depth > depth && 'edit' in era.cause; era = era.cause.previous) {
    edits.push({ generation: era.start, edit: era.cause.edit });
  }
  return edits.reverse();
}

/** The last era before two timelines part; none if they have different openings. */
export function sharedEra(one: Era, other: Era): Era | undefined {
  while (one !== other) {
    if (one.depth < other.depth) [one, other] = [other, one];
    if (!('previous' in one.cause)) return undefined;
    one = one.cause.previous;
  }
  return one;
}

/** The memory that an era cannot do without: its keyframes are no part of that. */
export function bytesOfEra({ cause }: Era): number {
  return ERA_BYTES + ('edit' in cause ? bytesOfEdit(cause.edit) : cause.opening.tree.byteLength);
}
