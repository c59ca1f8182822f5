// A move while it is being chosen. It is a `Move`, but a birth may not be paid for yet.

import { isSameSquare, ownerOf, SQUARES, type Side, type Square } from './board.ts';
import {
  BIRTH_PRICE,
  boardWith,
  PASS,
  play,
  sideToMove,
  type Move,
  type Position,
} from './game.ts';

/** What a move, and the generation after it, would make of one square. */
export interface Outlook {
  readonly square: Square;
  /** Whose cell is there before the move. */
  readonly now?: Side;
  /** Whose is there once the move is made. */
  readonly moved?: Side;
  /** And once Life has run. */
  readonly next?: Side;
  /** Whether `next` is not what a pass would bring. */
  readonly isChanged: boolean;
}

/** A tap on a live cell kills it, unless it can pay for a birth. A second tap takes the first back. */
export function draftAfterTap(
  position: Position,
  draft: Move | undefined,
  square: Square,
): Move | undefined {
  const owner = ownerOf(position.board, square);
  const birth = draft && 'birth' in draft ? draft : undefined;
  if (owner === undefined) {
    if (birth && isSameSquare(birth.birth, square)) return undefined;
    return { birth: square, pay: birth?.pay ?? [] };
  }
  if (birth && owner === sideToMove(position)) {
    const others = birth.pay.filter((paid) => !isSameSquare(paid, square));
    const wasPaid = others.length < birth.pay.length;
    return { ...birth, pay: wasPaid ? others : [...others, square].slice(-BIRTH_PRICE) };
  }
  return draft && 'kill' in draft && isSameSquare(draft.kill, square)
    ? undefined
    : { kill: square };
}

/** How many more cells must be paid before the draft is a move. */
export function owedFor(draft: Move): number {
  return 'birth' in draft ? BIRTH_PRICE - draft.pay.length : 0;
}

/** For every square, in reading order. */
export function outlookOf(position: Position, draft: Move = PASS): Outlook[] {
  const moved = boardWith(position, draft);
  const [next, unmoved] = [play(position, draft).board, play(position, PASS).board];
  return SQUARES.map((square) => ({
    square,
    now: ownerOf(position.board, square),
    moved: ownerOf(moved, square),
    next: ownerOf(next, square),
    isChanged: ownerOf(next, square) !== ownerOf(unmoved, square),
  }));
}
