// Edits that no server has confirmed, and drafts. Each has a key of its own, so that two tabs never
// write over each other's, and keeping an edit costs no more than that edit.

import { signal } from '@preact/signals-core';
import type { Paint } from '../../../rooms/log-entries.ts';
import type { Backlog } from '../../../rooms/room-client.ts';
import type { UnsentWork } from '../../../rooms/room-status.ts';
import {
  decodeDraft,
  decodeEdit,
  encodeRecord,
  type StoredDraft,
  type StoredEdit,
} from '../../../storage/room-format.ts';
import { DRAFTS, UNSENT, UNSENT_EDITS } from './keys.ts';
import { isOnlyInMemory, read, readAll, remove, write } from '../../shared/retried-storage.ts';

export const editKey = (client: string, counter: number): string =>
  `${UNSENT_EDITS}${client}.${counter}`;
export const draftKey = (client: string): string => `${DRAFTS}${client}`;

/** That of the room on the board, whose own client sends it. */
export const presentWork = signal<UnsentWork | undefined>(undefined);

export interface StoredBacklog extends Backlog {
  readonly room: string;
}

/** Those of other clients, the oldest first. */
export function storedBacklogs(): StoredBacklog[] {
  const edits = storedEdits().filter(({ client }) => client !== presentWork.value?.client);
  const rooms = new Map(edits.map(({ client, room }) => [client, room]));
  return [...rooms].map(([client, room]) => ({
    room,
    client,
    edits: edits
      .filter((edit) => edit.client === client)
      .map(({ counter, paint, sentAt, restores }) => ({ counter, paint, sentAt, restores }))
      .sort((one, other) => one.counter - other.counter),
  }));
}

/** Stores how a backlog differs from what it was. What another tab has removed stays removed. */
export function storeBacklog(before: Backlog['edits'], backlog: StoredBacklog): void {
  const { room, client, edits } = backlog;
  for (const edit of edits) {
    const key = editKey(client, edit.counter);
    const was = before.find(({ counter }) => counter === edit.counter);
    if (was && was.sentAt === edit.sentAt) continue;
    const madeAt = was ? decodeEdit(read(key))?.madeAt : Date.now();
    if (madeAt !== undefined) write(key, encodeRecord({ room, client, madeAt, ...edit }));
  }
  for (const { counter } of before) {
    if (!edits.some((edit) => edit.counter === counter)) remove(editKey(client, counter));
  }
}

export function storedDrafts(room: string): StoredDraft[] {
  return readAll(DRAFTS, decodeDraft)
    .filter((draft) => draft.room === room)
    .sort((one, other) => one.client.localeCompare(other.client, 'en', { numeric: true }));
}

/** Without `paint`, that client has no draft. */
export function storeDraft(room: string, client: string, paint: Paint | undefined): void {
  if (paint) write(draftKey(client), encodeRecord({ room, client, paint }));
  else remove(draftKey(client));
}

/** The edits for a room in their order, and then its drafts. */
export function unsentIn(room: string): Paint[] {
  const edits = storedEdits().filter((edit) => edit.room === room);
  return [...edits, ...storedDrafts(room)].map(({ paint }) => paint);
}

export function roomsWithUnsent(): string[] {
  return [...storedEdits(), ...readAll(DRAFTS, decodeDraft)].map(({ room }) => room);
}

export function forgetUnsent(room: string): void {
  for (const edit of storedEdits()) {
    if (edit.room === room) remove(editKey(edit.client, edit.counter));
  }
  for (const { client } of storedDrafts(room)) remove(draftKey(client));
}

/** Whether the browser has refused to store any of it. */
export function isUnsentAtRisk(): boolean {
  return isOnlyInMemory(UNSENT);
}

function storedEdits(): StoredEdit[] {
  return readAll(UNSENT_EDITS, decodeEdit).sort(
    (one, other) => one.madeAt - other.madeAt || one.counter - other.counter,
  );
}
