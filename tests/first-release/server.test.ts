import { expect, test } from 'vitest';
import { hostedSite } from '../server/support/sites.ts';
import { connect, converse, HELLO } from './server-calls.ts';
import { readTranscript } from './transcript.ts';

const paint = (counter, x) => ({
  type: 'act',
  counter,
  action: { type: 'paint', live: [[x, 0, 1]], dead: [] },
});

async function oldAppIn(settings) {
  const site = await hostedSite();
  const { id, token } = (await site.call('POST', '/rooms', settings)).body;
  const app = await connect(site.url, `${id}/play`);
  app.say(HELLO);
  const asOwner = async (action, body) =>
    (await site.post(id, action, body, { authorization: `Bearer ${token}` })).body;
  return { app, asOwner };
}

test('calls and sockets get the answers and checksums that the first release gave', async () => {
  // An answer may gain fields, and a refusal may say more.
  const recorded = readTranscript('server.jsonl', (key, value) =>
    key === 'message' || key === 'closed' ? expect.stringContaining(value) : value,
  );
  expect(await converse((await hostedSite()).url)).toMatchObject(recorded);
});

test.each([{ game: 'duel' }, { majority: true }])(
  'the first release’s app is told to update in a room made with %j',
  async (settings) => {
    const { app } = await oldAppIn(settings);
    expect(await app.closed).toMatch(/^4426 .*needs a newer Petri: update it$/);
  },
);

test('it follows a room that is watch-only and put back, by messages that it knows', async () => {
  const { app, asOwner } = await oldAppIn({ size: 5, running: false });
  const { snapshot } = await app.next('snapshot');
  // An empty edit takes up a number of the log in the old reducer, and changes nothing.
  const nothing = { type: 'paint', live: [], dead: [], colour: '#000000' };
  const nextEntries = async () => (await app.next('batch')).slice(2);

  const { checkpoint } = await asOwner('checkpoints', { name: 'Blank' });
  expect(await nextEntries()).toEqual([nothing]);
  app.say(paint(1, 0));
  expect(await nextEntries()).toEqual([{ ...paint(1, 0).action, colour: '#ff0000' }]);

  await asOwner('watch-only', { watchOnly: true });
  expect(await nextEntries()).toEqual([nothing]);
  app.say(paint(2, 1));
  expect(await app.next('refused')).toMatchObject({
    counter: 2,
    reason: expect.stringMatching(/watch/),
  });

  await asOwner('restore', { checkpoint });
  expect((await app.next('snapshot')).snapshot).toEqual({ ...snapshot, seq: 4 });
});
