// What a browser keeps about rooms: JSON, one record to a key of `localStorage`. A record that is
// damaged, or from a later version, decodes to nothing and is left as it is.

import type { Span } from '../engines/colour/colour-board.ts';
import { ROOM_SIDES } from '../rooms/limits.ts';
import type { Paint } from '../rooms/log-entries.ts';
import type { UnsentEdit } from '../rooms/room-client.ts';

const VERSION = 1;

/** A room as it was last seen. */
export interface StoredRoom {
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly visitedAt: number;
}

export interface StoredDraft {
  readonly room: string;
  /** The visit in which it was made. */
  readonly client: string;
  readonly paint: Paint;
}

export interface StoredEdit extends StoredDraft, UnsentEdit {
  readonly madeAt: number;
}

type Checks<Stored> = Record<keyof Stored, (value: unknown) => boolean>;

const isText = (value: unknown): boolean => typeof value === 'string';
const isWhole = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

const isSpan = (span: Span): boolean =>
  span?.length === 3 && span.every((part) => isWhole(part) && part <= ROOM_SIDES.most);

function isPaint(value: unknown): boolean {
  const { type, live, dead } = (value ?? {}) as Partial<Paint>;
  return type === 'paint' && [live, dead].every((all) => Array.isArray(all) && all.every(isSpan));
}

const DRAFT: Checks<StoredDraft> = { room: isText, client: isText, paint: isPaint };

export const decodeRoom = decoder<StoredRoom>({
  id: isText,
  name: isText,
  rule: isText,
  visitedAt: isWhole,
});
export const decodeDraft = decoder<StoredDraft>(DRAFT);
export const decodeEdit = decoder<StoredEdit>({
  ...DRAFT,
  counter: isWhole,
  madeAt: isWhole,
  sentAt: (value) => value === undefined || isWhole(value),
});

export function encodeRecord(record: StoredRoom | StoredDraft | StoredEdit): string {
  return JSON.stringify({ version: VERSION, ...record });
}

function decoder<Stored>(checks: Checks<Stored>): (text?: string) => Stored | undefined {
  return (text = '') => {
    try {
      const { version, ...record } = JSON.parse(text);
      const fields = Object.entries<(value: unknown) => boolean>(checks);
      const isValid = version === VERSION && fields.every(([name, check]) => check(record[name]));
      return isValid ? record : undefined;
    } catch {
      return undefined;
    }
  };
}
