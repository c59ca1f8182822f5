// For a longer shake: PETRI_SEED=7 PETRI_MOVES=3000 npx playwright test shake.spec
import { EVERYTHING } from './shake/habits.ts';
import { RandomUser } from './shake/random-user.ts';
import { reload } from './shake/round-trips.ts';
import { test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

const SEED = Number(process.env.PETRI_SEED ?? 1970);
const MOVES = Number(process.env.PETRI_MOVES ?? 80);

test.use({ installable: true, actionTimeout: 30_000 });

test(`${MOVES} random moves from seed ${SEED} throw nothing and lose no world`, async ({
  page,
}) => {
  test.setTimeout(120_000 + MOVES * 2000);
  // A server of its own, as it scribbles in the public room.
  const server = await servePetri();
  try {
    const user = await RandomUser.at(await PetriPage.open(page, server.url), SEED);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (let made = 0; made < MOVES; made++) await user.act(EVERYTHING);
    await user.act([[reload, 1]]);
  } finally {
    await server.stop();
  }
});
