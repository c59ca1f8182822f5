import { expect, test } from 'vitest';
import { PLAYERS, playMatch } from '../../bench/duel-players.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { chooseMove } from '../../src/duel/computer.ts';
import { faultOf, newGame, play, positionOf, resultOf } from '../../src/duel/game.ts';
import { positionFrom } from './pictures.ts';

// The benchmark plays 200 games of each. `playMatch` throws at an illegal move.
test.each([
  ['easy', 'random', 50, 40],
  ['medium', 'easy', 50, 40],
  ['hard', 'medium', 2, 2],
  ['beginner', 'easy', 50, 26],
])('%s beats %s', (player, opponent, games, least) => {
  expect(playMatch(PLAYERS[player], PLAYERS[opponent], games).won).toBeGreaterThanOrEqual(least);
});

test.each(['medium', 'hard'])('%s takes a win that is one move away', (level) => {
  const position = positionFrom(['00....', '00....', '......', '...111']);
  const move = chooseMove(position, level, seededRandom(1));
  expect(resultOf(play(position, move))).toEqual({ winner: 0, reason: 'extinction' });
});

test('when time is up, the search stops at once with a legal move', () => {
  const position = positionOf(newGame(seededRandom(1)));
  let asked = 0;
  const move = chooseMove(position, 'hard', seededRandom(1), () => ++asked > 3);
  expect([faultOf(position, move), asked]).toEqual([undefined, 4]);
});
