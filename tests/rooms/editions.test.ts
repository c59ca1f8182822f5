import { expect, test } from 'vitest';
import { RemoteWorld } from '../../src/rooms/remote-world.ts';
import { agreement } from '../server/support/clients.ts';
import { hostedSite } from '../server/support/sites.ts';

test('another player’s edit makes a new edition, and a step or a new speed does not', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom({ size: 10 });
  const clients = [await site.roomClient(id), await site.roomClient(id)];
  const [mine, theirs] = clients.map((roomClient) => new RemoteWorld(roomClient));

  theirs.apply({ type: 'step' });
  mine.apply({ type: 'speed', speed: 2 });
  await agreement(...clients);
  expect(mine.status()).toMatchObject({ generation: 1n, edition: 0 });

  theirs.apply({ type: 'toggle', at: { x: 0n, y: 0n } });
  await agreement(...clients);
  expect(mine.status()).toMatchObject({ population: 1n, edition: 1 });
});
