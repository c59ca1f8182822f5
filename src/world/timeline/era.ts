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

import type { Cell } from '../../core/cell.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Keyframe, Still } from './keyframes.ts';

/** A change that can be made again, with the same result, whenever its generation comes round. */
export type Edit =
  | { readonly cells: readonly Cell[] }
  /** `bytes` is the memory that `rewrite` holds on to. */
  | { readonly rewrite: (pattern: Pattern) => Pattern; readonly bytes: number };

/** A stretch of time that nothing disturbs. Several may start at one generation. */
export interface Era {
  readonly start: bigint;
  readonly cause: { readonly opening: Still } | { readonly previous: Era; readonly edit: Edit };
  readonly keyframes: Set<Keyframe>;
}

/** What the objects of an era and of a drawn cell take, roughly. */
const ERA_BYTES = 400;
const CELL_BYTES = 100;

export function firstEra(opening: Still): Era {
  return { start: opening.generation, cause: { opening }, keyframes: new Set() };
}

export function eraAfter(previous: Era, start: bigint, edit: Edit): Era {
  return { start, cause: { previous, edit }, keyframes: new Set() };
}

/** An era and all before it, the latest first. */
export function* lineageOf(latest: Era): Generator<Era> {
  let era = latest;
  for (; 'previous' in era.cause; era = era.cause.previous) yield era;
  yield era;
}

/** The memory that an era cannot do without: its keyframes are no part of that. */
export function bytesOfEra({ cause }: Era): number {
  if ('opening' in cause) return ERA_BYTES + cause.opening.tree.byteLength;
  const { edit } = cause;
  return ERA_BYTES + ('cells' in edit ? edit.cells.length * CELL_BYTES : edit.bytes);
}
