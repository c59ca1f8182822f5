import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

const HIDE_BINARY = new URL('../server/support/hide-libsql-binary.js', import.meta.url);

test('without libsql’s binary the app plays, and says why it has no rooms', async ({ page }) => {
  const { env } = process;
  process.env = { ...env, NODE_OPTIONS: `--import ${HIDE_BINARY}` };
  const server = await servePetri().finally(() => (process.env = env));
  try {
    const petri = await PetriPage.open(page, server.url);
    await petri.press('Step');
    await petri.expectCount('Generation', 1);
    await petri.press('Menu', 'Play together');
    await expect(page.getByRole('alert')).toContainText(/Rooms are not available: .*libsql/);
  } finally {
    await server.stop();
  }
});
