// What a browser keeps about rooms: JSON, one record to a key of `localStorage`. A record that is
// damaged, or from a later version, decodes to nothing and is left as it is.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { ROOM_SIDES } from '../rooms/limits.ts';
import { recordDecoder } from './record-decoder.ts';

const VERSION = 1;

const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SPAN_PART = v.pipe(WHOLE, v.maxValue(ROOM_SIDES.most));
const SPANS = v.array(v.strictTuple([SPAN_PART, SPAN_PART, SPAN_PART]));

/** A room as it was last seen. */
const STORED_ROOM = v.object({
  id: v.string(),
  name: v.string(),
  rule: v.string(),
  visitedAt: WHOLE,
});
export type StoredRoom = Infer<typeof STORED_ROOM>;

const STORED_DRAFT = v.object({
  room: v.string(),
  /** The client that made it. */
  client: v.string(),
  paint: v.object({ type: v.literal('paint'), dead: SPANS, live: SPANS }),
});
export type StoredDraft = Infer<typeof STORED_DRAFT>;

const STORED_EDIT = v.object({
  ...STORED_DRAFT.entries,
  counter: WHOLE,
  madeAt: WHOLE,
  /** When it was first sent. From then on, the room may have it. */
  sentAt: v.optional(WHOLE),
  /** How often the board had been put back when it was made, if ever. */
  restores: v.optional(WHOLE),
});
export type StoredEdit = Infer<typeof STORED_EDIT>;

export const decodeRoom = recordDecoder(STORED_ROOM, VERSION);
export const decodeDraft = recordDecoder(STORED_DRAFT, VERSION);
export const decodeEdit = recordDecoder(STORED_EDIT, VERSION);

export function encodeRecord(record: StoredRoom | StoredDraft | StoredEdit): string {
  return JSON.stringify({ version: VERSION, ...record });
}
