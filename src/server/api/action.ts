import type { GenericSchema } from 'valibot';
import type { Infer } from '../../core/schema.ts';
import type { ActionReply } from '../../rooms/api-schemas.ts';
import type { Room } from '../../rooms/room.ts';
import type { StoredEntry } from '../stores/records.ts';

/** An entry, and whatever the reply should say of it. */
interface Resolved extends Pick<ActionReply, 'x' | 'y' | 'color' | 'checkpoint'> {
  readonly entry: StoredEntry;
}

/** A REST call that becomes one entry of the log. */
export interface Action<Body extends GenericSchema = GenericSchema> {
  readonly summary: string;
  readonly body?: Body;
  resolve(body: Infer<Body>, room: Room): Resolved;
}

/** Gives `resolve` the type of the body. */
export const withBody = <Body extends GenericSchema>(action: Action<Body>): Action<Body> => action;
