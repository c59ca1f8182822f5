import type { RoomStatus } from '../../../rooms/room-status.ts';
import type { Score } from '../../../rooms/scores.ts';
import { othersIn } from './roster.ts';

export interface RankedScore extends Score {
  /** Equal scores share one. Absent for a player who has no cells. */
  readonly rank?: number;
  readonly name: string;
  readonly isMine: boolean;
}

/**
 * Every colour that has cells, the leader first, and then the players who have none.
 *
 * @param names by colour. It is added to, so that a player who has left keeps their name.
 */
export function rankingOf(room: RoomStatus, names: Map<string, string>): RankedScore[] {
  const { scores = [], me, spotlight } = room;
  const players = [me, ...othersIn(room)];
  for (const { colour, name } of players) names.set(colour, name);
  const scoreless = new Set(players.map(({ colour }) => colour));
  // Its line is what ends the spotlight.
  if (spotlight) scoreless.add(spotlight);
  for (const { colour } of scores) scoreless.delete(colour);

  return [...scores, ...[...scoreless].map((colour) => ({ colour, cells: 0 }))].map((score) => {
    const isMine = score.colour === me.colour;
    return {
      ...score,
      rank: scores.findIndex(({ cells }) => cells === score.cells) + 1 || undefined,
      name: isMine ? 'You' : (names.get(score.colour) ?? 'Not here'),
      isMine,
    };
  });
}
