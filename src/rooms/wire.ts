// What passes over the lockstep socket, as JSON. docs/methods.md describes the exchange, and
// api-schemas.ts has what a client may send.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { LOG_ENTRY, TICK } from './log-entries.ts';
import { ROSTER } from './player.ts';
import { ROOM_SNAPSHOT } from './room.ts';
import { STANDING } from './standing.ts';

/** Goes up with any change that an older client would get wrong in a plain room. */
export const WIRE_VERSION = 1;

/** The server says something at least this often. */
export const HEARTBEAT_MS = 25_000;

/** A refusal closes a socket with this plus its HTTP status. */
export const REFUSAL_CODES = 4000;

/** The entries up to and including `seq`, and the room's checksum once they are applied. */
const BATCH = v.object({
  type: v.literal('batch'),
  seq: v.number(),
  checksum: v.number(),
  entries: v.array(LOG_ENTRY),
});
export type Batch = Infer<typeof BATCH>;

/** Shapes without limits: those are the server's to set. */
const TO_CLIENT = v.variant('type', [
  BATCH,
  v.object({ type: v.literal('welcome'), owner: v.boolean() }),
  v.object({ type: v.literal('snapshot'), snapshot: ROOM_SNAPSHOT }),
  // After the welcome unless it is the usual one, and whenever it changes.
  v.object({ type: v.literal('standing'), standing: STANDING }),
  v.object({ type: v.literal('roster'), ...ROSTER.entries }),
  // The action is durable, and is in the log at or before `seq`.
  v.object({ type: v.literal('done'), counter: v.number(), seq: v.number() }),
  v.object({ type: v.literal('refused'), counter: v.number(), reason: v.string() }),
]);
export type ToClient = Infer<typeof TO_CLIENT>;

/** Batches go to everyone all the time, so they are bare arrays in which a tick is a 0. */
export function encode(message: ToClient): string {
  if (message.type !== 'batch') return JSON.stringify(message);
  const entries = message.entries.map((entry) => (entry.type === 'tick' ? 0 : entry));
  return JSON.stringify([message.seq, message.checksum, ...entries]);
}

/** Gives nothing for a message that this version does not know. */
export function decode(text: string): ToClient | undefined {
  const json: unknown = JSON.parse(text);
  const message = Array.isArray(json) ? batchOf(json) : json;
  return v.is(TO_CLIENT, message) ? message : undefined;
}

function batchOf([seq, checksum, ...entries]: unknown[]): unknown {
  return { type: 'batch', seq, checksum, entries: entries.map((entry) => entry || TICK) };
}
