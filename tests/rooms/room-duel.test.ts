import { expect, test } from 'vitest';
import { Room } from '../../src/rooms/room.ts';
import { decode, encode } from '../../src/rooms/wire.ts';
import RESIGNED from './duel-resigned.json';
import STORED from './duel-version-1.json';

function roomAfter(entries) {
  const room = new Room(STORED.snapshot);
  for (const entry of entries) room.apply(entry);
  return room;
}

test('a stored duel opens, through its end and into a rematch', () => {
  const room = roomAfter(STORED.entries);
  expect([room.duel.round, room.generation, room.checksum()]).toEqual([1, 1, STORED.checksum]);
  const { snapshot } = decode(encode({ type: 'snapshot', snapshot: room.snapshot() }));
  expect(new Room(snapshot).checksum()).toBe(STORED.checksum);
});

test('an entry that a server let through, but that is not in order, counts for nothing', () => {
  const [seat, move] = STORED.entries;
  const { seq, ...before } = roomAfter([seat]).snapshot();
  for (const entry of [
    { ...seat, holder: 'a third' },
    { ...move, holder: 'a third' },
    { ...move, holder: before.duel.seats[0].holder },
    { ...move, generation: 3 },
    { ...move, round: 1 },
    { ...move, move: { kill: [12, 0] } },
    { type: 'rematch', holder: seat.holder, round: 0, opening: [] },
    { type: 'reverse', x: 0, y: 0, colour: '#ff0000' },
    ...['next', 'start', 'reset'].map((type) => ({ type })),
  ]) {
    expect(roomAfter([seat, entry]).snapshot()).toEqual({ ...before, seq: seq + 1 });
  }
  expect(roomAfter([seat, move, move]).generation).toBe(2);
});

test('a resignation is part of a snapshot, and of its checksum', () => {
  const [seat] = STORED.entries;
  const [resigned, late] = [0, 1].map((round) =>
    roomAfter([seat, { type: 'resign', holder: seat.holder, round }]),
  );
  expect([resigned.duel.game.resigned, late.duel.game.resigned]).toEqual([1, undefined]);
  expect(resigned.checksum()).not.toBe(late.checksum());
  const { snapshot } = decode(encode({ type: 'snapshot', snapshot: resigned.snapshot() }));
  expect(new Room(snapshot).checksum()).toBe(resigned.checksum());
});

test('a stored duel that was given up opens, from its log and from its snapshot', () => {
  for (const room of [roomAfter(RESIGNED.entries), new Room(RESIGNED.snapshot)]) {
    expect([room.duel.game.resigned, room.checksum()]).toEqual([1, RESIGNED.checksum]);
  }
});
