import { expect, test } from 'vitest';
import { eventually, RED } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

/** Under this rule the lines die and their gaps are born: every cell changes, 9 MB a generation. */
const FLIPPING = { size: 512, rule: 'B6/S', wrap: true };
const LINES = Array.from({ length: 256 }, (_, at) => [0, 2 * at, 512]);

const GENERATIONS = 3;

/** Two readers come while the room is empty. One reads flat out, and the other waits to the end. */
async function floodedFeed(limits) {
  const site = await hostedSite({ limits });
  const { id } = await site.newRoom(FLIPPING);
  const [quick, slow] = [await site.socket(id, 'feed'), await site.socket(id, 'feed')];
  await Promise.all([reaches(quick, 0), reaches(slow, 0)]);
  const { replica } = await site.server.rooms.open(id);
  slow.socket.pause();
  await replica.append({ type: 'paint', live: LINES, dead: [], colour: RED });
  for (let generation = 1; generation <= GENERATIONS; generation++) {
    await replica.append({ type: 'next' });
    await reaches(quick, generation);
  }
  slow.socket.resume();
  return { quick, slow };
}

/** Or is dropped. */
function reaches({ heard, socket }, generation) {
  const isDone = () =>
    heard.at(-1)?.generation === generation || socket.readyState === socket.CLOSED;
  return eventually(() => expect(isDone()).toBe(true));
}

test('readers of a crowded room stay, and one who falls behind skips to a snapshot', async () => {
  const { quick, slow } = await floodedFeed({ feedLagMs: 100_000 });
  await reaches(slow, GENERATIONS);
  expect([quick, slow].map(({ socket }) => socket.readyState === socket.OPEN)).toEqual([
    true,
    true,
  ]);
  const { type, cells } = slow.heard.at(-1);
  expect([type, cells.length, cells[0]]).toEqual([
    'snapshot',
    512 * 256,
    { x: 0, y: 1, color: RED },
  ]);
});

test('one who reads nothing for long is dropped', async () => {
  const { slow } = await floodedFeed({ feedLagMs: 0 });
  expect((await slow.closed).code).toBe(4408);
});
