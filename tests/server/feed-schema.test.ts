import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BOARD_REPLY, FEED_MESSAGE } from '../../src/rooms/api-schemas.ts';
import { eventually } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

// Lists of cells are written byte by byte, so neither the compiler nor Fastify sees them.
test('the feed and the list of cells have just the fields of their schemas', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom({ live: [[5, 5, 3]] });
  const { heard } = await site.socket(id, 'feed');
  await eventually(() => expect(heard).toHaveLength(1));
  await site.post(id, 'next');
  await eventually(() => expect(heard.map(({ type }) => type)).toEqual(['snapshot', 'changes']));

  expect(heard.map((message) => v.parse(FEED_MESSAGE, message))).toEqual(heard);
  const board = await site.board(id);
  expect(v.parse(BOARD_REPLY, board)).toEqual(board);
});
