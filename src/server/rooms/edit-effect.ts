// What an edit would do to a board.

import { NEIGHBOUR_OFFSETS } from '../../core/rules/neighbourhood.ts';
import type { ColourBoard, Span } from '../../engines/colour/colour-board.ts';
import type { LogEntry, Paint } from '../../rooms/log-entries.ts';
import { paintOn } from '../../rooms/room.ts';
import type { StoredEntry } from '../stores/records.ts';

export type EditEntry = Extract<LogEntry, { type: 'paint' | 'reverse' }>;

/** All but `added` count only the cells of others. */
export interface EditEffect {
  /** Killed, or buried: left with no dead neighbour, as by filling the board around them. */
  readonly removed: number;
  /** Painted over in another colour. */
  readonly recoloured: number;
  /** Brought to life. */
  readonly born: number;
  /** The cells that it paints, without those of others. */
  readonly added: readonly Span[];
}

interface EditBounds {
  readonly left: number;
  readonly top: number;
  /** Just past the last column, as `bottom` is past the last row. */
  readonly right: number;
  readonly bottom: number;
}

export function isEdit(entry: StoredEntry): entry is EditEntry {
  return entry.type === 'paint' || entry.type === 'reverse';
}

export function spansIn(edit: EditEntry): Span[] {
  return edit.type === 'paint' ? [...edit.live, ...edit.dead] : [[edit.x, edit.y, 1]];
}

/** The box around an edit and its neighbours, as far as it is on the board. */
export function boundsOfEdit(edit: EditEntry, { width, height }: ColourBoard): EditBounds {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const [x, y, length] of spansIn(edit)) {
    left = Math.min(left, Math.max(x - 1, 0));
    top = Math.min(top, Math.max(y - 1, 0));
    right = Math.max(right, Math.min(x + length + 1, width));
    bottom = Math.max(bottom, Math.min(y + 2, height));
  }
  return { left, top, right: Math.max(left, right), bottom: Math.max(top, bottom) };
}

/** @param isOwn says whether the live cell at this index is the editor's own. */
export function effectOf(
  edit: EditEntry,
  before: ColourBoard,
  isOwn: (at: number) => boolean,
): EditEffect {
  const after = before.copy();
  paintOn(after, asPaint(edit, before), edit.colour);
  const { left, top, right, bottom } = boundsOfEdit(edit, before);
  const added: [x: number, y: number, length: number][] = [];
  let [removed, recoloured, born] = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * before.width + left; x < right; x++, at++) {
      const was = before.inks[at];
      const is = after.inks[at];
      if (was && !isOwn(at)) {
        if (!is || (isBuried(after, x, y) && !isBuried(before, x, y))) removed++;
        else if (is !== was) recoloured++;
      } else if (is && is !== was) {
        if (!was) born++;
        const last = added.at(-1);
        if (last?.[1] === y && last[0] + last[2] === x) last[2]++;
        else added.push([x, y, 1]);
      }
    }
  }
  return { removed, recoloured, born, added };
}

/** How many cells it would bring to life, kill or paint over. */
export function cellsChangedBy(edit: EditEntry, before: ColourBoard): number {
  const { inks, width } = before;
  const after = before.copy();
  paintOn(after, asPaint(edit, before), edit.colour);
  const { top, bottom } = boundsOfEdit(edit, before);
  let cells = 0;
  for (let at = top * width; at < bottom * width; at++) if (after.inks[at] !== inks[at]) cells++;
  return cells;
}

function asPaint(edit: EditEntry, board: ColourBoard): Paint {
  if (edit.type === 'paint') return edit;
  const cell = spansIn(edit);
  const kills = board.at(edit.x, edit.y);
  return { type: 'paint', dead: kills ? cell : [], live: kills ? [] : cell };
}

function isBuried({ width, height, inks }: ColourBoard, x: number, y: number): boolean {
  return NEIGHBOUR_OFFSETS.every((offset) => {
    const column = x + offset[0];
    const row = y + offset[1];
    return column < 0 || row < 0 || column >= width || row >= height || inks[row * width + column];
  });
}
