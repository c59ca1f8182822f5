import { html, type TemplateResult } from 'lit';
import { counted } from '../../../core/phrases.ts';
import { otherSide } from '../../../duel/board.ts';
import {
  MOST_MOVES,
  positionOf,
  resultOf,
  sideToMove,
  type Move,
  type Position,
  type Result,
} from '../../../duel/game.ts';
import type { MatchState } from './match.ts';
import type { Shown } from './move-pacer.ts';
import {
  describeDraft,
  describeEnding,
  describeMove,
  describeTurn,
  lessonFor,
  titleOfResult,
} from './wording.ts';

/** The moment of a game that is on the screen. */
export interface Scene {
  readonly state: MatchState;
  readonly position: Position;
  /** My draft, or a move that was made from this position. */
  readonly move?: Move;
  readonly result?: Result;
  readonly isMyTurn: boolean;
}

export function sceneOf(state: MatchState, { generation, withMove }: Shown, draft?: Move): Scene {
  const { game, mySides } = state;
  const position = positionOf(game, generation);
  const result = resultOf(position);
  const isLatest = generation === game.moves.length;
  const isMyTurn = isLatest && !result && mySides.includes(sideToMove(position));
  const made = withMove ? game.moves[generation] : undefined;
  return { state, position, result, isMyTurn, move: isMyTurn ? draft : made };
}

/** Such as "Move 3 of 60". */
export function progressOf({ state, position, result }: Scene, isReplay: boolean): string {
  if (result) return counted(position.generation, 'move');
  return `Move ${position.generation + 1} of ${isReplay ? state.game.moves.length : MOST_MOVES}`;
}

export function canSit({ state, result }: Scene): boolean {
  return state.hasFreeSeat && state.mySides.length === 0 && !result;
}

/** The line under the board. */
export function commentaryOn(scene: Scene, isLearning: boolean): TemplateResult | string {
  const { state, position, move, result, isMyTurn } = scene;
  const { generation } = position;
  if (result) {
    const title = titleOfResult(state, result).replace(/\b$/, '.');
    return html`<b>${title}</b> ${describeEnding(position, result)} ${rematchNews(state)}`;
  }
  if (!isMyTurn && move) return describeMove(state, generation);
  const lesson = isMyTurn && isLearning && lessonFor(state, position, move);
  const last = generation > 0 ? describeMove(state, generation - 1) : '';
  // The board marks the last move, but a screen reader has only these words.
  if (lesson) return html`<span class="unseen">${move ? '' : last}</span> ${lesson}`;
  if (move) return describeDraft(position, move);
  if (state.hasFreeSeat && !isMyTurn) {
    return state.mySides.length > 0
      ? 'Waiting for someone to open your link, and take the other seat.'
      : 'A seat is free. Take it, or stay and watch.';
  }
  return html`${last} <b>${describeTurn(state, sideToMove(position))}.</b>`;
}

function rematchNews({ wantRematch: [side], mySides, names }: MatchState): string {
  if (side === undefined) return '';
  return mySides.includes(side)
    ? `Waiting for ${names[otherSide(side)]} to agree to a rematch.`
    : `${names[side]} would like a rematch.`;
}
