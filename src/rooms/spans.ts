// From the cells of a world, whose 0,0 is the middle of the board, to the spans of a room, whose
// 0,0 is its top left.

import { ALIVE } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { boundsOf, type Cells } from '../core/cells/cells.ts';
import { crop } from '../core/cells/crop.ts';
import { runsOf } from '../core/cells/runs.ts';
import type { Random } from '../core/cells/soup.ts';
import { LimitError } from '../core/errors.ts';
import { EMPTY_BOX, intersection, type Box } from '../core/geometry/box.ts';
import type { Size } from '../core/geometry/size.ts';
import { boardBox, plane } from '../core/geometry/topology.ts';
import type { ColourBoard, Span } from '../engines/colour/colour-board.ts';

/** Where a room's board lies in a world. */
export function boxOfBoard({ width, height }: Size): Box {
  return boardBox(plane(width, height), EMPTY_BOX);
}

/** The live cells inside `frame`, placed from its top left. */
export function spansOf(cells: Cells, frame: Box): Span[] {
  return [...runsOf(crop(cells, frame), frame)]
    .filter(({ state }) => state === ALIVE)
    .map(({ x, y, length }) => [x, y, length]);
}

/** The part of `box` that is inside `frame`, placed from its top left. */
export function spansOfBox(box: Box, frame: Box): Span[] {
  const { x, y, width, height } = intersection(box, frame);
  const [left, top] = [Number(x - frame.x), Number(y - frame.y)];
  return Array.from({ length: Number(height) }, (_, row) => [left, top + row, Number(width)]);
}

/** Without whatever lies past the right or the bottom of the board. */
export function clipSpans(spans: readonly Span[], { width, height }: Size): Span[] {
  return spans
    .filter(([x, y]) => x < width && y < height)
    .map(([x, y, length]) => [x, y, Math.min(length, width - x)]);
}

function countCells(spans: readonly Span[]): number {
  return spans.reduce((sum, [, , length]) => sum + length, 0);
}

/** How many of the cells `clipSpans` would leave out. */
export function countOffBoard(spans: readonly Span[], board: Size): number {
  return countCells(spans) - countCells(clipSpans(spans, board));
}

export function cellsOfBoard(board: ColourBoard): Cells {
  const builder = new CellsBuilder();
  for (const { x, y } of board.differences()) builder.set(x, y);
  return builder.build(boxOfBoard(board));
}

export function fitsOn(board: Size, cells: Cells): boolean {
  const { width, height } = boundsOf(cells);
  return width <= board.width && height <= board.height;
}

/** Finds a random place at which all of the cells are on the board; x,y is their top left. */
export function scatter(
  cells: Cells,
  board: Size,
  random: Random,
): { x: number; y: number; live: Span[] } {
  const box = boundsOf(cells);
  if (!fitsOn(board, cells)) {
    const sizes = `${box.width}×${box.height} does not fit on a board of ${board.width}×${board.height}`;
    throw new LimitError(`a pattern of ${sizes}`);
  }
  const x = Math.floor(random() * (board.width - Number(box.width) + 1));
  const y = Math.floor(random() * (board.height - Number(box.height) + 1));
  return { x, y, live: spansOf(cells, box).map(([dx, dy, length]) => [x + dx, y + dy, length]) };
}
