import type { ColourBoard } from '../engines/colour/colour-board.ts';
import { formatInk, type Ink } from '../engines/colour/ink.ts';
import { MOST_LISTED } from './limits.ts';

export interface Score {
  readonly colour: string;
  readonly cells: number;
}

/** The live cells of the leading colours, the most first, and of `also` wherever it stands. */
export function scoresOf({ inks }: ColourBoard, also?: string): Score[] {
  const counts = new Map<Ink, number>();
  // Neighbours mostly share a colour, so the map is touched only where it changes.
  for (let at = 0; at < inks.length;) {
    const ink = inks[at++]!;
    if (!ink) continue;
    let cells = 1;
    for (; at < inks.length && (inks[at] === ink || !inks[at]); at++) if (inks[at]) cells++;
    counts.set(ink, (counts.get(ink) ?? 0) + cells);
  }
  return [...counts]
    .sort((one, other) => other[1] - one[1] || one[0] - other[0])
    .map(([ink, cells]) => ({ colour: formatInk(ink), cells }))
    .filter(({ colour }, rank) => rank < MOST_LISTED || colour === also);
}
