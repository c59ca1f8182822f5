// A room for clients that do not run the reducer.

import type { ColourBoard } from '../../engines/colour/colour-board.ts';
import { spellInk } from '../../engines/colour/ink.ts';
import type { Room } from '../../rooms/room.ts';

interface PlainCell {
  readonly x: number;
  readonly y: number;
  /** Null for a cell that has died. */
  readonly color: string | null;
}

interface PlainBoard {
  readonly generation: number;
  readonly running: boolean;
  readonly width: number;
  readonly height: number;
  readonly cells: readonly PlainCell[];
}

export function plainBoard({ generation, running, board }: Room): PlainBoard {
  const { width, height } = board;
  return { generation, running, width, height, cells: plainCells(board) };
}

/** The live cells, or those that have changed since `before`. */
export function plainCells(board: ColourBoard, before?: ColourBoard): PlainCell[] {
  return board
    .differences(before)
    .map(({ x, y, ink }) => ({ x, y, color: ink ? spellInk(ink) : null }));
}

/** A grid of `.` and `o`, which `petri` reads. */
export function boardAsText(board: ColourBoard): string {
  let text = '';
  for (let y = 0; y < board.height; y++) {
    text += `${Array.from(board.row(y), (ink) => (ink ? 'o' : '.')).join('')}\n`;
  }
  return text;
}
