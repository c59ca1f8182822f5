import type { Span } from '../engines/colour/colour-board.ts';

/** Kills the cells in `dead`, then brings those in `live` to life. */
export interface Paint {
  readonly type: 'paint';
  readonly dead: readonly Span[];
  readonly live: readonly Span[];
}

/** What a lock keeps for the owner. */
export type Control =
  | { readonly type: 'start' | 'stop' | 'next' | 'reset' | 'lock' | 'unlock' }
  | { readonly type: 'speed'; readonly speed: number };

/** What a player can ask of a room. */
export type RoomAction = Paint | Control;

/** A line of a room's log. It leaves nothing to chance, so everyone who applies it agrees. */
export type LogEntry =
  | Control
  | (Paint & { readonly colour: string })
  | { readonly type: 'reverse'; readonly x: number; readonly y: number; readonly colour: string }
  | { readonly type: 'resize'; readonly width: number; readonly height: number }
  | { readonly type: 'tick' };

export const TICK: LogEntry = { type: 'tick' };
