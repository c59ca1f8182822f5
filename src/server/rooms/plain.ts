// A room for clients that do not run the reducer.

import type { ColourBoard } from '../../engines/colour/colour-board.ts';
import { NO_INK } from '../../engines/colour/ink.ts';
import type { Room, Settings } from '../../rooms/room.ts';

/** Each twelve bits, as three digits of a colour. */
const DIGITS = Array.from({ length: 4096 }, (_, bits) => bits.toString(16).padStart(3, '0'));

interface Description extends Settings {
  readonly id: string;
  readonly generation: number;
  readonly population: number;
}

export function describeRoom(id: string, room: Room): Description {
  const { generation, board } = room;
  return { id, ...room.settings(), generation, population: board.population() };
}

/** As JSON: the `heading`'s fields, and `{generation, running, width, height, cells}`. */
export function spellBoard({ generation, running, board }: Room, heading: object = {}): string {
  const { width, height } = board;
  return withCells({ ...heading, generation, running, width, height }, spellCells(board).list);
}

export function withCells(fields: object, list: string): string {
  return `${JSON.stringify(fields).slice(0, -1)},"cells":${list}}`;
}

/**
 * The live cells, or those that have changed since `before`, as a JSON list of `{x, y, color}`. It
 * is written by hand, as an object for each cell of a crowded board holds up every other room.
 */
export function spellCells(
  { width, height, inks }: ColourBoard,
  before?: ColourBoard,
): { count: number; list: string } {
  const openings = Array.from({ length: width }, (_, x) => `{"x":${x}`);
  const rows: string[] = [];
  let count = 0;
  for (let y = 0, at = 0; y < height; y++) {
    const [live, dead] = [`,"y":${y},"color":"#`, `,"y":${y},"color":null}`];
    const cells: string[] = [];
    for (let x = 0; x < width; x++, at++) {
      const ink = inks[at]!;
      if (ink === (before ? before.inks[at] : NO_INK)) continue;
      const rest = ink ? `${live}${DIGITS[(ink >> 12) & 4095]}${DIGITS[ink & 4095]}"}` : dead;
      cells.push(openings[x] + rest);
    }
    count += cells.length;
    if (cells.length > 0) rows.push(cells.join(','));
  }
  return { count, list: `[${rows.join(',')}]` };
}

/** A grid of `.` and `o`, which `petri` reads. */
export function boardAsText(board: ColourBoard): string {
  let text = '';
  for (let y = 0; y < board.height; y++) {
    for (const ink of board.row(y)) text += ink ? 'o' : '.';
    text += '\n';
  }
  return text;
}
