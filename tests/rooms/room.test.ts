import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { PALETTES } from '../../src/render/palette.ts';
import { linkTo, parseRoomAddress } from '../../src/rooms/address.ts';
import { TICK } from '../../src/rooms/log-entries.ts';
import { luminanceOf, randomColour } from '../../src/rooms/player.ts';
import { BLANK_ROOM, Room } from '../../src/rooms/room.ts';
import { scatter } from '../../src/rooms/spans.ts';
import { decode, encode } from '../../src/rooms/wire.ts';
import { picture } from '../support/picture.ts';

const BLINKER = { type: 'paint', live: [[1, 2, 3]], dead: [], colour: '#102030' };

function roomAfter(...entries) {
  const room = new Room({ ...BLANK_ROOM, width: 8, height: 8 });
  entries.forEach((entry) => room.apply(entry));
  return room;
}

test('a tick that lands behind a stop does nothing, but a step does', () => {
  expect(roomAfter(TICK, { type: 'stop' }, TICK)).toMatchObject({ generation: 1, seq: 3 });
  expect(roomAfter({ type: 'stop' }, { type: 'next' }).generation).toBe(1);
});

test('the checksum covers colours', () => {
  const other = { ...BLINKER, colour: '#102031' };
  expect(roomAfter(BLINKER).checksum()).not.toBe(roomAfter(other).checksum());
});

test('a snapshot and the rest of the log give the same room as the whole log', () => {
  const [x, y, side] = [fc.nat(7), fc.nat(7), fc.integer({ min: 3, max: 9 })];
  const colour = fc.nat().map((seed) => randomColour(seededRandom(seed)));
  const spans = fc.array(fc.tuple(x, y, fc.nat(5)));
  const entry = fc.oneof(
    fc.record({ type: fc.constantFrom('tick', 'next', 'start', 'stop', 'reset', 'lock') }),
    fc.record({ type: fc.constant('paint'), live: spans, dead: spans, colour }),
    fc.record({ type: fc.constant('reverse'), x, y, colour }),
    fc.record({ type: fc.constant('resize'), width: side, height: side }),
  );
  fc.assert(
    fc.property(fc.array(entry), fc.array(entry), (early, late) => {
      const joiner = new Room(JSON.parse(JSON.stringify(roomAfter(...early).snapshot())));
      const batch = decode(encode({ type: 'batch', seq: 0, checksum: 0, entries: late }));
      batch.entries.forEach((each) => joiner.apply(each));
      expect(joiner.snapshot()).toEqual(roomAfter(...early, ...late).snapshot());
    }),
  );
});

test('a pattern is scattered to every place where it is wholly on the board, and no other', () => {
  const random = seededRandom(1);
  const place = () => scatter(picture`oo oo`, { width: 3, height: 4 }, random).live[0].join();
  const places = new Set(Array.from({ length: 200 }, place));
  expect([...places].sort()).toEqual(['0,0,2', '0,1,2', '0,2,2', '1,0,2', '1,1,2', '1,2,2']);
});

test("a player's colour has a contrast of 3:1 with both themes", () => {
  const glow = (bytes) => luminanceOf([...bytes].map((byte) => byte / 255)) + 0.05;
  const random = seededRandom(1);
  const colours = Array.from({ length: 2000 }, () => randomColour(random));
  const glows = colours.map((colour) => glow(Buffer.from(colour.slice(1), 'hex')));
  expect(glow(PALETTES.light.dead) / Math.max(...glows)).toBeGreaterThan(3);
  expect(Math.min(...glows) / glow(PALETTES.dark.dead)).toBeGreaterThan(3);
  expect(new Set(colours).size).toBeGreaterThan(1900);
});

test.each([
  ['http://petri.test', 'http://petri.test/?room=main'],
  ['https://petri.test/life/?room=abc&token=secret', 'https://petri.test/life/?room=abc'],
  ['wss://petri.test:81/api/rooms/abc/feed', 'https://petri.test:81/?room=abc'],
])('%s is the room %s', (given, link) => {
  expect(linkTo(parseRoomAddress(given))).toBe(link);
});
