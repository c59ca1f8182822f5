import type { Level } from '../../duel/computer.ts';
import type { Move, Position } from '../../duel/game.ts';

/** What the page can ask of the worker in which the computer thinks. */
export interface DuelRequests {
  chooseMove(position: Position, level: Level): Move;
}
