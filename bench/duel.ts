import { PLAYERS, playMatch, type PlayerName } from './duel-players.ts';
import { atLeast, report, under, type Figure } from './figures.ts';

const GAMES = 200;

/** With the share of games, in 100, that the first must win. A draw is no win. */
const PAIRS: readonly [PlayerName, PlayerName, number][] = [
  ['easy', 'random', 80],
  ['medium', 'easy', 80],
  ['hard', 'medium', 80],
  ['beginner', 'easy', 50],
];

/** Plays each level against the one below, in seeded games that go the same way on any machine. */
export async function benchDuel(): Promise<boolean> {
  let longestMs = 0;
  const timed =
    (player: (typeof PLAYERS)[PlayerName]): typeof player =>
    (position, random) => {
      const began = process.cpuUsage();
      const move = player(position, random);
      const { user, system } = process.cpuUsage(began);
      longestMs = Math.max(longestMs, (user + system) / 1000);
      return move;
    };
  const figures = PAIRS.flatMap(([player, opponent, least]): Figure[] => {
    const { won, drawn, moves } = playMatch(timed(PLAYERS[player]), PLAYERS[opponent], GAMES);
    return [
      atLeast(least, '%', `${player} beats ${opponent}`, (100 * won) / GAMES),
      { name: '  draws', value: (100 * drawn) / GAMES, unit: '%' },
      { name: '  moves in a game', value: moves / GAMES, unit: '' },
    ];
  });
  const longest = under(1000, 'ms', 'CPU time for the longest move', longestMs);
  return report(`Duel: ${GAMES} games a pair`, [...figures, longest]);
}
