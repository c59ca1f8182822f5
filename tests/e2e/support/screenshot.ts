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

/** Ages and trails are counted in painted frames, so each generation gets one. */
async function advance(petri, generations) {
  const target = (await petri.count('Generation')) + generations;
  await petri.inApp(async (app, generations) => {
    for (let done = 0; done < generations; done++) {
      await app.board.apply({ type: 'step' });
      await new Promise((painted) => setTimeout(painted, 50));
    }
  }, generations);
  await petri.expectCount('Generation', target);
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

/** With reduced motion a scene waits for Play, so it is caught at the same generation each time. */
async function scene(device, search, generations) {
  const page = await browser.newPage({ ...device, colorScheme: 'dark', reducedMotion: 'reduce' });
  const petri = await PetriPage.open(page, server.url + search, { newcomer: true });
  await petri.button(search ? 'Again' : 'Take the tour').waitFor();
  // The kaleidoscope opens part of the way in.
  await petri.inApp((app) => app.board.apply({ type: 'goTo', generation: 0n }));
  await petri.expectCount('Generation', 0);
  await advance(petri, generations);
  return petri;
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
  kaleidoscope: () => scene(PHONE, '', 60),
  spacefiller: () => scene(PHONE, '?wonder=spacefiller', 110),
  room: busyRoom,
  async counter() {
    const petri = await scene(PHONE, '?wonder=wireworld-counter', 0);
    await petri.inApp((app) => app.board.apply({ type: 'goTo', generation: 2550n }));
    return petri;
  },
  async discover() {
    const page = await browser.newPage({ ...PHONE, colorScheme: 'light' });
    const petri = await PetriPage.open(page, server.url);
    await petri.press('Menu', 'Discover', 'Search');
    await page.waitForTimeout(15_000);
    return petri;
  },
  desktop: () => scene(DESKTOP, '', 60),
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
