import { max, min } from '../bigints.ts';
import { LimitError } from '../errors.ts';
import { middleOf, moveBox, type Box } from '../geometry/box.ts';
import { orientBox, type Orientation } from '../geometry/orientation.ts';
import { keepsBoxes, orient } from '../geometry/orient-cells.ts';
import { boardBox, type Topology } from '../geometry/topology.ts';
import { MAX_OFFSET } from '../limits.ts';
import { grouped } from '../phrases.ts';
import type { Point } from './cell.ts';
import { boundsOf, countBlocks, moveCells, type Cells } from './cells.ts';

/** Enough for the largest board that the app makes, however it lies on the blocks. */
const MOST_BLOCKS = 20_000;

/** Cells that are being placed, such as a stamp or a selection, and the box that they move and turn with. */
export interface Piece {
  readonly cells: Cells;
  readonly box: Box;
}

export function pieceOf(cells: Cells): Piece {
  return { cells, box: boundsOf(cells) };
}

export function movePiece({ cells, box }: Piece, dx: bigint, dy: bigint): Piece {
  return { cells: moveCells(cells, dx, dy), box: moveBox(box, dx, dy) };
}

export function centrePiece(piece: Piece, on: Point): Piece {
  const { x, y } = middleOf(piece.box);
  return movePiece(piece, on.x - x, on.y - y);
}

/**
 * It keeps its middle, so a full turn brings it back to the very same place. Where its box would not
 * stay a box, that is drawn anew around the cells.
 */
export function orientPiece({ cells, box }: Piece, orientation: Orientation): Piece {
  if (!keepsBoxes(orientation)) {
    if (!cells.root) return { cells, box };
    return centrePiece(pieceOf(orient(cells, orientation)), middleOf(boundsOf(cells)));
  }
  const turned = { cells: orient(cells, orientation), box: orientBox(box, orientation) };
  return centrePiece(turned, middleOf(box));
}

/** Slides it the shortest way into `area`. Along a side where it is too long, it stays. */
export function pushInto(piece: Piece, area: Box): Piece {
  const push = (start: bigint, length: bigint, first: bigint, space: bigint): bigint =>
    length > space ? 0n : min(max(start, first), first + space - length) - start;
  const { x, y, width, height } = piece.box;
  return movePiece(piece, push(x, width, area.x, area.width), push(y, height, area.y, area.height));
}

export function pushOnBoard(piece: Piece, topology: Topology): Piece {
  return pushInto(piece, boardBox(topology, piece.box));
}

export function fitsBoard({ box }: Piece, topology: Topology): boolean {
  const board = boardBox(topology, box);
  return box.width <= board.width && box.height <= board.height;
}

/** Refuses a piece that would lose cells over the edge, wherever it was put. */
export function checkFitsBoard(piece: Piece, topology: Topology): void {
  const { width, height } = piece.box;
  if (fitsBoard(piece, topology)) return;
  throw new LimitError(`the board has no room for ${width} × ${height}`);
}

/** A piece is listed cell by cell, to be drawn, compared and copied. */
export function checkPieceSize(cells: Cells): void {
  const { width, height } = boundsOf(cells);
  if (max(width, height) > MAX_OFFSET) throw new LimitError('the cells lie more than 2^50 apart');
  if (countBlocks(cells) > MOST_BLOCKS) {
    const limit = grouped(MOST_BLOCKS);
    throw new LimitError(`at most ${limit} blocks of 32×32 cells can be picked up at once`);
  }
}
