import { NO_INK, type Ink } from './ink.ts';

/**
 * The colour that most of a cell's live neighbours have. A tie is drawn by lot, from the colours and
 * the place, so that everyone draws the same and no colour or direction is favoured.
 */
export function majorityAround(frame: Int32Array, middle: number, offsets: Int32Array): Ink {
  let winner = NO_INK;
  let mostVotes = 0;
  for (let at = 0; at < offsets.length; at++) {
    const ink = frame[middle + offsets[at]!]!;
    if (!ink || ink === winner) continue;
    let votes = 1;
    for (let later = at + 1; later < offsets.length; later++) {
      if (frame[middle + offsets[later]!] === ink) votes++;
    }
    if (votes > mostVotes || (votes === mostVotes && lot(ink, middle) > lot(winner, middle))) {
      winner = ink;
      mostVotes = votes;
    }
  }
  return winner;
}

/** At any one place, no two inks have the same. */
function lot(ink: Ink, place: number): number {
  let mixed = Math.imul(ink ^ Math.imul(place, 0x9e3779b1), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
