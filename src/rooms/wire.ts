// What passes over the lockstep socket, as JSON. docs/rooms.md describes the exchange.

import { TICK, type LogEntry, type RoomAction } from './log-entries.ts';
import type { Player, Roster } from './player.ts';
import type { RoomSnapshot } from './room.ts';

/** Goes up with any change to these messages, or to what the reducer makes of an entry. */
export const WIRE_VERSION = 1;

/** The server says something at least this often. */
export const HEARTBEAT_MS = 25_000;

/** A refusal closes a socket with this plus its HTTP status. */
export const REFUSAL_CODES = 4000;

export interface Hello {
  readonly type: 'hello';
  readonly version: number;
  /** A secret of this visitor's, by which the server knows an action that is sent again. */
  readonly client: string;
  /** Without one, the visitor only watches. */
  readonly player?: Player;
  readonly token?: string;
}

export type ToServer =
  | Hello
  /** The counter goes up with each of a client's actions. */
  | { readonly type: 'act'; readonly counter: number; readonly action: RoomAction };

/** The entries up to and including `seq`, and the room's checksum once they are applied. */
export interface Batch {
  readonly type: 'batch';
  readonly seq: number;
  readonly checksum: number;
  readonly entries: readonly LogEntry[];
}

export type ToClient =
  | Batch
  | { readonly type: 'welcome'; readonly owner: boolean }
  | { readonly type: 'snapshot'; readonly snapshot: RoomSnapshot }
  | ({ readonly type: 'roster' } & Roster)
  /** The action is durable, and is in the log at or before `seq`. */
  | { readonly type: 'done'; readonly counter: number; readonly seq: number }
  | { readonly type: 'refused'; readonly counter: number; readonly reason: string };

/** Batches go to everyone all the time, so they are bare arrays in which a tick is a 0. */
export function encode(message: ToClient): string {
  if (message.type !== 'batch') return JSON.stringify(message);
  const entries = message.entries.map((entry) => (entry.type === 'tick' ? 0 : entry));
  return JSON.stringify([message.seq, message.checksum, ...entries]);
}

export function decode(text: string): ToClient {
  const message = JSON.parse(text) as ToClient | [number, number, ...(LogEntry | 0)[]];
  if (!Array.isArray(message)) return message;
  const [seq, checksum, ...entries] = message;
  return { type: 'batch', seq, checksum, entries: entries.map((entry) => entry || TICK) };
}
