// ZBar stands in for a phone's camera: it is given only a picture.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findProgram } from '../../scripts/programs.ts';
import { LAN_HOST, PHONE } from './support/browser.ts';
import { test as base, expect } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

const test = base.extend({
  /** Opens the address in a picture, in a browser that has never seen Petri. */
  async scan({ browser }, use) {
    const phone = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    await use(async (picture) => {
      const options = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable', '-'];
      const url = execFileSync('zbarimg', options, { input: picture, encoding: 'utf8' }).trim();
      return PetriPage.open(await phone.newPage(), url, { newcomer: true });
    });
    await phone.close();
  },

  /** What `petri serve --qr` prints when it is on a network. */
  // eslint-disable-next-line no-empty-pattern
  async terminal({}, use, testInfo) {
    const node = ['--import', './tests/e2e/support/phone-network.js', 'dist/node/petri.js'];
    const serve = ['serve', '--qr', '--host', '127.0.0.1', '--port', '0', '--log-level', 'warn'];
    const child = spawn(process.execPath, [...node, ...serve, '--data', testInfo.outputPath()], {
      env: { ...process.env, REDIS_URL: undefined, LAN_HOST },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    const lines = [];
    for await (const line of createInterface(child.stdout)) {
      lines.push(line);
      if (line.startsWith('Scan it')) break;
    }
    await use(lines.join('\n'));
    child.kill();
    await exited;
  },
});

test.skip(!findProgram('zbarimg') && process.env.CI !== 'true', 'zbarimg is not installed');
test.use({ deviceScaleFactor: 2, colorScheme: 'dark' });

async function screenWithCode({ page }) {
  await page.getByRole('img', { name: 'QR code of the link' }).scrollIntoViewIfNeeded();
  return page.screenshot();
}

/** As a dark terminal shows it, where each character is two squares high. */
function pictureOf(text) {
  const SCALE = 4;
  const lines = text.split('\n').filter((line) => /^[█▀▄ ]+$/.test(line));
  const rows = lines
    .flatMap((line) => ['█▀', '█▄'].map((lit) => [...line].map((it) => (lit.includes(it) ? 0 : 1))))
    .flatMap((row) => Array(SCALE).fill(row.flatMap((dark) => Array(SCALE).fill(dark))));
  return `P1\n${rows[0].length} ${rows.length}\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

test('the terminal’s code opens the app, and a room’s code joins that room', async ({
  page,
  terminal,
  scan,
}) => {
  const [, local, port] = /Petri is at (\S+:(\d+)\/)/.exec(terminal);
  const phone = await scan(pictureOf(terminal));
  await expect(phone.page).toHaveURL(`http://${LAN_HOST}:${port}/`);
  await expect(phone.page.getByRole('region', { name: 'The Game of Life' })).toBeVisible();

  // The host is on loopback, but its code must lead to the address on the network.
  const host = await PetriPage.open(page, `${local}?room=main`);
  await host.press(/1 here/);
  const guest = await scan(await screenWithCode(host));
  await expect(guest.page).toHaveURL(`http://${LAN_HOST}:${port}/?room=main`);
  await expect(guest.button(/2 here/)).toBeVisible();
});

test('a world’s code holds its cells, even when it is nearly the finest', async ({
  petri,
  page,
  scan,
}) => {
  await petri.newWorld('Wrapping', 52);
  const near = { x: 0n, y: 0n, width: 1n, height: 1n };
  await petri.inApp(
    (app, near) => app.board.apply({ type: 'random', near, density: 0.5, seed: 1 }),
    near,
  );
  await petri.press('Menu', /^Share/);
  const link = await page.getByLabel('The link holds').inputValue();
  // Beyond 1,200 characters there is no code.
  expect(link.length).toBeGreaterThan(1000);

  const friend = await scan(await screenWithCode(petri));
  await friend.expectCells(...(await petri.cells()));
});

test('a challenge’s code opens that challenge', async ({ page, server, scan }) => {
  const teacher = await PetriPage.open(page, `${server.url}?challenge=honey-farm`);
  await teacher.press('Get a link');
  const pupil = await scan(await screenWithCode(teacher));
  await expect(pupil.page.getByRole('heading', { name: /Honey/i })).toBeVisible();
});
