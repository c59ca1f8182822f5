// What the game says, on the screen and to a screen reader.

import { counted } from '../../../core/phrases.ts';
import { otherSide, ownerOf, type Side, type Square } from '../../../duel/board.ts';
import { owedFor, type Outlook } from '../../../duel/draft.ts';
import {
  BIRTH_PRICE,
  leadOf,
  MOST_MOVES,
  PASS,
  play,
  positionOf,
  resultOf,
  scoreOf,
  sideToMove,
  type Move,
  type Position,
  type Result,
} from '../../../duel/game.ts';
import type { MatchState } from './match.ts';

export const SIDE_NAMES = [
  { one: 'circle', many: 'Circles' },
  { one: 'diamond', many: 'Diamonds' },
] as const;

export const LEVEL_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

type Players = Pick<MatchState, 'names' | 'mySides'>;

const isYou = ({ mySides }: Players, side: Side): boolean =>
  mySides.length === 1 && mySides[0] === side;

/** From A1 at the top left to L16. */
function nameOfSquare([x, y]: Square): string {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

export function describeSquare({ square, now, moved, next }: Outlook, isLastMove: boolean): string {
  const cell = moved ?? now;
  const parts = [nameOfSquare(square), cell === undefined ? 'empty' : SIDE_NAMES[cell].one];
  if (now !== moved) parts.push(now === undefined ? 'placed by this move' : 'removed by this move');
  if (moved !== undefined) parts.push(next === undefined ? 'will die' : 'will live');
  else if (next !== undefined) parts.push(`a ${SIDE_NAMES[next].one} will be born`);
  if (isLastMove) parts.push('last move');
  return parts.join(', ');
}

/** The move that was made at a generation, as a sentence. */
export function describeMove(state: MatchState, generation: number): string {
  const position = positionOf(state.game, generation);
  const move = state.game.moves[generation]!;
  const name = state.names[sideToMove(position)];
  if ('birth' in move) {
    const paid = move.pay.map(nameOfSquare).join(' and ');
    return `${name} gave birth at ${nameOfSquare(move.birth)}, paying ${paid}.`;
  }
  if (!('kill' in move)) return `${name} passed.`;
  const victim = SIDE_NAMES[ownerOf(position.board, move.kill)!].one;
  return `${name} killed the ${victim} at ${nameOfSquare(move.kill)}.`;
}

export function describeTurn(players: Players, side: Side): string {
  return isYou(players, side) ? 'Your turn' : `${players.names[side]} to move`;
}

/** What a draft still needs, or what it would bring. */
export function describeDraft(position: Position, draft: Move): string {
  const side = sideToMove(position);
  const owed = owedFor(draft);
  const { one } = SIDE_NAMES[side];
  if (owed > scoreOf(position)[side] - (BIRTH_PRICE - owed)) {
    return `A birth costs two ${one}s, and you have only one. Kill a cell, or pass.`;
  }
  if (owed > 0) return `Tap ${owed === 1 ? `one more ${one}` : `two of your ${one}s`} to pay.`;
  const next = play(position, draft);
  const result = resultOf(next);
  if (result) {
    if (result.winner === undefined) return 'This ends the game in a draw.';
    return result.winner === side ? 'This wins the game!' : 'Careful: this loses the game.';
  }
  if ('pass' in draft) return 'Pass, and let Life run.';
  const gain = leadOf(next.board, side) - leadOf(play(position, PASS).board, side);
  if (gain === 0) return 'For now, no better and no worse than a pass.';
  return `${counted(Math.abs(gain), 'cell')} ${gain > 0 ? 'better' : 'worse'} than a pass.`;
}

export function titleOfResult(players: Players, { winner }: Result): string {
  if (winner === undefined) return 'A draw';
  return isYou(players, winner) ? 'You win!' : `${players.names[winner]} won`;
}

export function describeEnding(position: Position, { winner, reason }: Result): string {
  if (reason === 'count') {
    const score = scoreOf(position).sort((one, other) => other - one);
    return `${score.join(' cells to ')}, after all ${MOST_MOVES} moves.`;
  }
  if (reason === 'resignation') {
    const loser = SIDE_NAMES[otherSide(winner!)].many;
    return `${loser} gave up after ${counted(position.generation, 'move')}.`;
  }
  const dead = winner === undefined ? 'Both sides' : SIDE_NAMES[otherSide(winner)].many;
  return `${dead} died out after ${counted(position.generation, 'move')}.`;
}

/** How many of a player's first turns have a lesson. */
const LESSONS = 3;

/** Counted from the game itself, so that lessons go on from one visit to the next. */
const turnOf = ({ generation }: Position): number => Math.floor(generation / 2);

/** Whether everyone at this screen has had every lesson, once this turn is played. */
export function isLastLesson({ mySides }: Players, position: Position): boolean {
  return turnOf(position) >= LESSONS - 1 && sideToMove(position) === mySides.at(-1);
}

/** One thing to learn on each of a player's first turns; nothing where the usual words will do. */
export function lessonFor(players: Players, position: Position, draft?: Move): string | undefined {
  const [turn, side] = [turnOf(position), sideToMove(position)];
  const who = isYou(players, side) ? 'You are' : `${players.names[side]} is`;
  const [mine, theirs] = [SIDE_NAMES[side].one, SIDE_NAMES[otherSide(side)].one];
  if (turn >= LESSONS) return undefined;
  if (draft) {
    if (turn > 0 || !('kill' in draft)) return undefined;
    return `${describeDraft(position, draft)} Shaded squares show what changes. Try other cells, then Confirm.`;
  }
  return [
    `${who} the ${mine}s. Hollow cells are about to die, and small ones to be born. Tap a ${theirs} to kill it.`,
    `You can also give birth: tap an empty square, then two of your ${mine}s to pay. Hollow ones cost least.`,
    `A newborn joins the side of most of its three parents. Wipe out the ${theirs}s, or lead after ${MOST_MOVES} moves.`,
  ][turn];
}
