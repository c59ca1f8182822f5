import { expect, test } from 'vitest';
import { positionOf, scoreOf } from '../../src/duel/game.ts';
import { decodeDuel, decodeSeat, encodeDuelRecord } from '../../src/storage/duel-format.ts';
import STORED from './duels-version-1.json';

const [DUEL, SEAT] = Object.values(STORED);

test('a game and a seat of version 1 open, and are written as they were', () => {
  const [duel, seat] = [decodeDuel(DUEL), decodeSeat(SEAT)];
  expect([duel.round, scoreOf(positionOf(duel.game))]).toEqual([1, [29, 25]]);
  expect(seat).toMatchObject({ seat: 1, opponent: 'Bold Otter', seen: { game: duel.game } });
  expect([duel, seat].map(encodeDuelRecord)).toEqual([DUEL, SEAT]);
});

test.each([
  ['is cut short', DUEL.slice(0, -9)],
  ['is from a later version', DUEL.replace('"version":1', '"version":2')],
  ['has an illegal move', DUEL.replace('{"pass":true}', '{"kill":[40,0]}')],
  ['has an opening that is off the board', DUEL.replace('"opening":[[', '"opening":[[99')],
  ['has no game', '{"version":1,"game":null,"round":0}'],
  ['is null', 'null'],
])('a record that %s decodes to nothing', (_, text) => {
  expect(decodeDuel(text)).toBeUndefined();
});
