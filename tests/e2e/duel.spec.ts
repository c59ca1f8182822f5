import { seededRandom } from '../../src/core/cells/soup.ts';
import { chooseMove } from '../../src/duel/computer.ts';
import { newGame, positionOf, resultOf, scoreOf, squaresOf } from '../../src/duel/game.ts';
import { encodeDuelRecord } from '../../src/storage/duel-format.ts';
import { startRedis } from '../server/support/redis.ts';
import { PHONE } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { servePetri } from './support/serve.ts';

/** One that is won in a few moves. */
const OPENING = 2;

const status = ({ page }) => page.locator('petri-duel-screen').getByRole('status');
const count = ({ page }) => page.locator('petri-duel-screen .count');
const square = ({ page }, [x, y]) =>
  page.locator(`[role=gridcell][aria-label^="${'ABCDEFGHIJKL'[x]}${y + 1},"]`);
const squares = ({ page }) =>
  page.locator('[role=gridcell]').evaluateAll((all) => all.map((each) => each.ariaLabel));

/** The game as the browser has stored it. */
async function stored({ page }, prefix) {
  const text = await page.evaluate(
    (prefix) => Object.entries(localStorage).find(([key]) => key.startsWith(prefix))[1],
    `petri.duel.${prefix}`,
  );
  const record = JSON.parse(text);
  return positionOf((record.seen ?? record).game);
}

async function touch({ hand }, target) {
  const { x, y, width, height } = await target.boundingBox();
  hand.rest(500);
  await hand.tap([x + width / 2, y + height / 2]);
}

async function playByTouch(petri, move) {
  if (move.pass) await touch(petri, petri.button('Pass'));
  for (const each of squaresOf(move)) await touch(petri, square(petri, each));
  await expect(petri.button('Confirm')).toBeEnabled();
  await touch(petri, petri.button('Confirm'));
}

test.describe('on a small phone with no network', () => {
  test.use({ installable: true, viewport: { width: 320, height: 568 } });

  test('a first game teaches itself, survives a reload, and is played to a win', async ({
    page,
  }) => {
    const host = await servePetri();
    const petri = await PetriPage.open(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(host.stop);
    const opening = encodeDuelRecord({ game: newGame(seededRandom(OPENING)), round: 0 });
    await page.evaluate((text) => localStorage.setItem('petri.duel.game.easy', text), opening);
    await petri.reload();
    await petri.press('Menu', 'Games', 'Easy');
    await expect(status(petri)).toContainText('You are the circles');
    await petri.expectAccessible('a duel');

    // A move is provisional, and the board shows what it would bring.
    const before = await squares(petri);
    const victim = page.getByRole('gridcell', { name: 'diamond, will live' }).first();
    await touch(petri, victim);
    await expect(status(petri)).toContainText('than a pass');
    expect((await squares(petri)).filter((name) => name.includes('removed'))).toHaveLength(1);
    await touch(petri, petri.button('Undo'));
    await expect.poll(() => squares(petri)).toEqual(before);

    for (let position; !resultOf((position = await stored(petri, 'game.easy')));) {
      if (position.generation === 2) {
        await expect(status(petri)).toContainText('give birth');
        const seen = await squares(petri);
        expect(seen.join()).toContain('last move');
        await petri.reload();
        await expect.poll(() => squares(petri)).toEqual(seen);
        await expect(status(petri)).toContainText('give birth');
      }
      await playByTouch(petri, chooseMove(position, 'hard', seededRandom(1)));
      await expect(count(petri)).toHaveText(RegExp(`Move ${position.generation + 3} |moves`));
    }
    await expect(status(petri)).toContainText('You win! Diamonds died out');

    await petri.press('Replay', 'Pause', 'Previous move');
    await expect(status(petri)).toContainText(/^\s*You (killed|gave birth)/);
    await petri.press('Done', 'Rematch');
    await expect(count(petri)).toContainText('Move 2 of 60');
    await expect(page.getByRole('img', { name: /^You: \d+ diamonds.*to move/ })).toBeVisible();
    await petri.press('Close');
    await expect(page).toHaveURL(host.url);
  });
});

test('two play on one device held sideways, by keyboard', async ({ page, server }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  const petri = await PetriPage.open(page, `${server.url}?duel=friend`);
  await expect(page.getByRole('row')).toHaveCount(12);
  for (const name of ['Confirm', 'Close']) {
    await expect(petri.button(name)).toBeInViewport({ ratio: 1 });
  }

  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(square(petri, [7, 9])).toBeFocused();
  await expect(square(petri, [7, 9])).toHaveAttribute('aria-selected', 'true');
  for (const key of 'pc') await page.keyboard.press(key);
  await expect(page.getByRole('img', { name: /^Player 2.*to move/ })).toBeVisible();
  await expect(status(petri)).toContainText('Player 2 is the diamonds');

  await petri.press('How to play', 'New game');
  await expect(page.getByText('Give up this game, after 1 move')).toBeVisible();
  await petri.press('Give up');
  await expect(page.getByRole('img', { name: /^Player 2: 32 circles.*to move/ })).toBeVisible();
});

test('two browsers play to the end across two servers and a restart', async ({ page, browser }) => {
  const cleanUps = [];
  const serve = async (...options) => {
    const server = await servePetri('--redis', redis.url, ...options);
    cleanUps.push(server.stop);
    return server;
  };
  const visit = async (url) => {
    const context = await browser.newContext({
      ...PHONE,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    cleanUps.push(() => context.close());
    return PetriPage.open(await context.newPage(), url);
  };
  const redis = await startRedis((cleanUp) => cleanUps.push(cleanUp));
  try {
    const servers = await Promise.all([serve(), serve()]);
    const host = await PetriPage.open(page, `${servers[0].url}?sheet=play`);
    await host.press(/^By link/);
    const { search } = new URL(await page.getByLabel('Send this to your opponent').inputValue());
    const guest = await visit(servers[1].url + search);
    await page.getByLabel('Your name').fill('Ada');
    await host.press('To the board');
    await guest.page.getByLabel('Play as').fill('Bob');
    await guest.press('Take the seat');
    await expect(page.getByRole('img', { name: /^Bob: 32/ })).toBeVisible();
    await expect(guest.page.getByRole('img', { name: /^Ada: 32/ })).toBeVisible();

    const players = [host, guest];
    let position;
    for (let generation = 0; !position || !resultOf(position); generation++) {
      if (generation === 2) {
        await Promise.all(servers.map(({ stop }) => stop()));
        await expect(status(host)).toContainText('No connection');
        await playByTouch(host, { pass: true });
        await expect(status(host)).toContainText('Could not move');
        await Promise.all(servers.map(({ url }) => serve('--port', new URL(url).port)));
        // The seat opens its game without asking the server what the room holds.
        await guest.page.route('**/api/rooms/*', (route) => route.abort());
        await guest.reload();
        await expect(count(guest)).toContainText('Move 3 ');
        await guest.page.unrouteAll();
        await expect(status(host)).not.toContainText(/No connection|Could not move/);
        await host.press('Undo');
      }
      const mover = players[generation % 2];
      await expect(mover.page.getByRole('grid')).toHaveAttribute('aria-readonly', 'false');
      position = await stored(mover, 'seat');
      // The guest only passes, so that the game is short.
      await playByTouch(
        mover,
        mover === host ? chooseMove(position, 'hard', Math.random) : { pass: true },
      );
      const other = players[1 - (generation % 2)];
      await expect
        .poll(async () => (position = await stored(other, 'seat')).generation)
        .toBe(generation + 1);
    }

    const { winner } = resultOf(position);
    for (const [side, player] of players.entries()) {
      const title = winner === undefined ? 'A draw' : winner === side ? 'You win!' : ' won.';
      await expect(status(player)).toContainText(title);
    }
    const spectator = await visit(servers[0].url + search);
    await expect.poll(() => squares(spectator)).toEqual(await squares(guest));
    await expect(spectator.button('Rematch')).toBeHidden();
    const room = await fetch(`${servers[1].url}api/rooms/${search.slice('?room='.length)}`);
    expect((await room.json()).score).toEqual(scoreOf(position));

    await guest.press('Rematch');
    await expect(status(host)).toContainText('would like a rematch');
    await host.press('All games', /Bob Wants a rematch/, 'Rematch');
    await expect(guest.page.getByRole('img', { name: /^You: 32 circles.*to move/ })).toBeVisible();
    await guest.press('All games');
    await guest.press(/Your turn/);
    await host.press('All games', /^Forget/, 'Delete');
    await expect(status(guest)).toContainText('This duel was deleted');
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
});

test('a duel by link is given up, by asking or by leaving the seat', async ({
  petri: host,
  page,
  browser,
  server,
}) => {
  await host.press('Menu', 'Games', /^By link/);
  const { search } = new URL(await page.getByLabel('Send this to your opponent').inputValue());
  await expect(host.button('Give up…')).toBeHidden();
  const context = await browser.newContext({
    ...PHONE,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const guest = await PetriPage.open(await context.newPage(), server.url + search);
  await guest.press('Take the seat');
  await expect(host.button('Confirm')).toBeVisible();

  await host.press('How to play', 'Give up…');
  await expect(page.getByText(/and let your opponent win/)).toBeVisible();
  await host.press('Give up');
  await expect(status(guest)).toContainText('You win! Circles gave up after 0 moves.');
  await host.reload();
  await expect(status(host)).toContainText('won. Circles gave up');

  await host.press('Rematch');
  await guest.press('Rematch');
  await expect(host.button('Confirm')).toBeVisible();
  await guest.press('All games', /^Forget/, 'Give it up');
  await expect(status(host)).toContainText('You win!');
  await context.close();
});
