import type { ReadonlySignal } from '@preact/signals-core';
import type { Side } from '../../../duel/board.ts';
import type { Game, Move } from '../../../duel/game.ts';

/** A duel on this device, by its opponent as an address spells it, or one in a room. */
export type DuelChoice = { readonly opponent: string } | { readonly room: string };

/** A duel as one screen sees it. */
export interface MatchState {
  readonly game: Game;
  /** How many games came before this one. */
  readonly round: number;
  /** Those that are played from this screen: none for a spectator, both for two on one phone. */
  readonly mySides: readonly Side[];
  /** By side. They may be the players' own text. */
  readonly names: readonly string[];
  /** The sides that have asked for a rematch. */
  readonly wantRematch: readonly Side[];
  readonly hasFreeSeat: boolean;
  /** A word or two beside the count of moves: the computer's level, or how many are watching. */
  readonly remark?: string;
}

/** A run of games between two players, wherever they are. */
export interface Match {
  /** Absent until a room has been heard from. */
  readonly state: ReadonlySignal<MatchState | undefined>;
  /** A sentence on why the game cannot go on just now; empty if it can. */
  readonly problem: ReadonlySignal<string>;
  /** The address at which a reload comes back to it. */
  readonly link: string;
  /** For a duel by link. */
  readonly room?: string;
  move(move: Move): Promise<void>;
  rematch(): Promise<void>;
  /** Only in a room. For one who has a seat, it brings their name up to date. */
  takeSeat?(): Promise<void>;
  /** Only in a room. On one device, a game is given up by beginning another. */
  resign?(): Promise<void>;
  close(): void;
}
