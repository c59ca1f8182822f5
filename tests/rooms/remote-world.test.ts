import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { inkOf } from '../../src/engines/colour/ink.ts';
import { RemoteWorld } from '../../src/rooms/remote-world.ts';
import { partTaken } from '../../src/rooms/world-to-room.ts';
import { agreement, eventually, RED } from '../server/support/clients.ts';
import { hostedSite } from '../server/support/sites.ts';
import { drawingOf, picture } from '../support/picture.ts';

const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
const seen = (world) => drawingOf(world.pattern().cells);

/** My world in a room of 10×10, and a way to learn what a friend has once all is confirmed. */
async function together(settings) {
  const site = await hostedSite();
  const { id } = await site.newRoom({ size: 10, ...settings });
  const [mine, friend] = [await site.roomClient(id), await site.roomClient(id)];
  return { world: new RemoteWorld(mine), confirmed: () => agreement(mine, friend) };
}

test('a tap shows at once, is then confirmed in my colour, and a second kills the cell', async () => {
  const { world, confirmed } = await together();
  world.apply({ type: 'toggle', at: at(-5, -4) });
  expect([world.stateAt(at(-5, -4)), world.roomClient.room.board.population()]).toEqual([1, 0]);
  expect((await confirmed()).board.differences()).toEqual([{ x: 0, y: 1, ink: inkOf(RED) }]);
  world.apply({ type: 'toggle', at: at(-5, -4) });
  world.apply({ type: 'toggle', at: at(5, 0) });
  expect((await confirmed()).board.population()).toBe(0);
});

test('in a running room a tap goes by the cell as it was seen', async () => {
  const { world } = await together({ running: true });
  world.apply({ type: 'toggle', at: at(0, 0), seen: 1 });
  expect(world.stateAt(at(0, 0))).toBe(0);
  world.apply({ type: 'toggle', at: at(0, 0), seen: 0 });
  expect(world.stateAt(at(0, 0))).toBe(1);
});

test('a stroke lands whole when it ends, and a cancelled one never does', async () => {
  const { world, confirmed } = await together();
  world.apply({ type: 'stroke', points: [at(3, 3)] });
  world.apply({ type: 'cancelStroke' });
  world.apply({ type: 'stroke', points: [at(0, 0), at(1, 0)] });
  world.apply({ type: 'stroke', points: [at(1, 1)] });
  expect([seen(world), (await confirmed()).seq]).toEqual(['oo\n.o', 0]);
  world.apply({ type: 'endStroke' });
  const room = await confirmed();
  expect([room.seq, room.board.population()]).toEqual([1, 3]);
});

test('a draft outlives generations, and is released as one edit', async () => {
  const { world, confirmed } = await together();
  world.apply({ type: 'draft' });
  for (const x of [0, 1, 4, 2, 4]) {
    world.apply({ type: 'toggle', at: at(x, 0) });
    world.apply({ type: 'step' });
  }
  expect([(await confirmed()).board.population(), seen(world)]).toEqual([0, 'ooo']);
  world.apply({ type: 'release' });
  world.apply({ type: 'step' });
  expect([(await confirmed()).seq, seen(world)]).toEqual([7, 'o\no\no']);
});

test('a stamp clears its box, and loses what hangs over the edge', async () => {
  const { world, confirmed } = await together({ live: [[6, 5, 4]] });
  const clear = { ...at(2, -9), width: 9n, height: 20n };
  world.apply({ type: 'place', cells: moveCells(picture`ooo`, 3n, 1n), clear });
  await confirmed();
  expect(seen(world)).toBe('o...\n..oo');
});

test('edits made while the connection is down are shown, and sent when it is back', async () => {
  const { world, confirmed } = await together();
  const lost = new Promise((resolve) =>
    world.changes.subscribe(() => world.roomClient.connection.state === 'lost' && resolve()),
  );
  world.roomClient.sockets.at(-1).terminate();
  await lost;
  world.apply({ type: 'toggle', at: at(0, 0) });
  expect(seen(world)).toBe('o');
  expect(() => world.apply({ type: 'clear' })).toThrow('not connected');
  expect((await confirmed()).board.population()).toBe(1);
});

test('the status follows the room, and what a room lacks is refused', async () => {
  const { world } = await together({ locked: true, rule: 'HighLife' });
  expect(world.status()).toMatchObject({
    rule: 'B36/S23',
    capabilities: { controlClock: false },
    canUndo: false,
  });
  expect(() => world.apply({ type: 'undo' })).toThrow('not in a shared room');

  const open = (await together()).world;
  open.apply({ type: 'speed', speed: Infinity });
  open.apply({ type: 'play' });
  await eventually(() => expect(open.status()).toMatchObject({ speed: 15, running: true }));
});

test('a world that is taken into a room stays put if it fits, and is otherwise centred', () => {
  const around = (x, width) =>
    partTaken({ ...at(x, 0), width, height: 1n }, { width: 10, height: 10 });
  expect(around(2, 3n)).toMatchObject({ frame: at(-5, -5), crops: false });
  expect(around(100, 10n)).toMatchObject({ frame: at(100, -5), crops: false });
  expect(around(100, 11n).crops).toBe(true);
});
