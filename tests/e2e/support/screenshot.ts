// Takes the pictures of the built app: the manifest's screenshots, and the README's row of phones.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { seededRandom, soup } from '../../../src/core/cells/soup.ts';
import { DESKTOP, LAUNCH_OPTIONS, PHONE } from './browser.ts';
import { PetriPage } from './petri-page.ts';
import { servePetri } from './serve.ts';

const COLOURS = ['#ff5c8a', '#ffc233', '#38c6ff', '#7dea5b', '#b98aff', '#ff8a3d'];
const ROOM = { width: 44, height: 72 };

async function advance(petri, generations) {
  const target = (await petri.count('Generation')) + generations;
  await petri.inApp(async (app, generations) => {
    for (let done = 0; done < generations; done++) await app.board.apply({ type: 'step' });
  }, generations);
  await petri.expectCount('Generation', target);
}

/** Fills a box at random, as the Random button would. */
function sow(petri, [x, y, width, height], density, seed) {
  const near = { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
  const command = { type: 'random', near, density, seed };
  return petri.inApp((app, command) => app.board.apply(command), command);
}

/** With 256 colours a picture is far smaller, and looks the same. */
function savePng(path, png) {
  writeFileSync(path, execFileSync('pngquant', ['--nofs', '--speed', '1', '-'], { input: png }));
}

async function post(path, body) {
  const response = await fetch(`${server.url}api/${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

async function open(device, colorScheme, search = '') {
  const page = await browser.newPage({ ...device, colorScheme });
  return PetriPage.open(page, server.url + search);
}

/** Each player draws a patch of soup, and the patches grow into each other. */
async function busyRoom() {
  const { id } = await post('rooms', { ...ROOM, name: 'Friday', running: false, speed: 8 });
  const players = [];
  for (const [index, colour] of COLOURS.entries()) {
    const page = await browser.newPage({ ...PHONE, colorScheme: 'dark' });
    const player = `${colour} Player ${index + 1}`;
    await page.addInitScript((player) => localStorage.setItem('petri.player', player), player);
    const petri = await PetriPage.open(page, `${server.url}?room=${id}`);
    await petri.button(/\d+ here/).waitFor();
    const near = { x: BigInt((index % 2) * 22 - 21), y: BigInt((index >> 1) * 24 - 35) };
    const cells = soup({ ...near, width: 20n, height: 22n }, 0.36, seededRandom(index + 1));
    await petri.inApp((app, cells) => app.board.apply({ type: 'place', cells }), cells);
    players.push(petri);
  }
  await advance(players[0], 14);
  return players[0];
}

const SCENES = {
  async gun() {
    const petri = await open(PHONE, 'dark');
    await advance(petri, 165);
    await petri.hand.pinch([195, 300], { spread: 0.95, degrees: 30 });
    await petri.hand.up();
    await petri.hand.drag([195, 400], [215, 225]);
    await petri.press(/^Generation/);
    return petri;
  },
  async patterns() {
    const petri = await open(PHONE, 'light');
    await petri.press('Patterns');
    // A real click would scroll the chips while the sheet is still rising.
    await petri.button('Oscillators').dispatchEvent('click');
    return petri;
  },
  room: busyRoom,
  async rules() {
    const petri = await open(PHONE, 'light');
    await sow(petri, [-40, -60, 80, 120], 0.3, 3);
    await petri.press('Menu', /^Rule/, 'Star Wars', 'Use this rule');
    await advance(petri, 24);
    return petri;
  },
  async desktop() {
    const petri = await open(DESKTOP, 'dark');
    await advance(petri, 75);
    await petri.inApp((app) => app.board.fitter.fit());
    await petri.press(/^Generation/);
    return petri;
  },
};

const server = await servePetri();
const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  const phones = [];
  for (const [name, arrange] of Object.entries(SCENES)) {
    const { page } = await arrange();
    await page.waitForTimeout(1500);
    const png = await page.screenshot();
    savePng(`public/screenshots/${name}.png`, png);
    if (name !== 'desktop') {
      phones.push(`<img src="data:image/png;base64,${png.toString('base64')}">`);
    }
    for (const context of browser.contexts()) await context.close();
  }
  const page = await browser.newPage({
    viewport: { width: 430 * phones.length - 20, height: 864 },
  });
  await page.setContent(`<style>
    body { display: flex; gap: 20px; margin: 0 }
    img { width: 390px; border: 10px solid #2b3d43; border-radius: 46px }
  </style>${phones.join('')}`);
  savePng('docs/images/screenshot.png', await page.screenshot({ omitBackground: true }));
} finally {
  await browser.close();
  await server.stop();
}
