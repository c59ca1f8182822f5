// Takes docs/images/screenshot.png from the built app: three phones, side by side.
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from './browser.ts';
import { PetriPage } from './petri-page.ts';
import { servePetri } from './serve.ts';

async function advance(petri, generations) {
  const target = (await petri.count('Generation')) + generations;
  await petri.inApp(async (app, generations) => {
    for (let done = 0; done < generations; done++) await app.apply({ type: 'step' });
  }, generations);
  await petri.expectCount('Generation', target);
}

function sow(petri, density, seed) {
  const near = { x: -40n, y: -60n, width: 80n, height: 120n };
  return petri.inApp((app, soup) => app.apply({ type: 'random', ...soup }), {
    near,
    density,
    seed,
  });
}

const SCENES = {
  async gun(petri) {
    await advance(petri, 165);
    await petri.hand.pinch([195, 300], { spread: 0.95, degrees: 30 });
    await petri.hand.up();
    await petri.hand.drag([195, 400], [255, 290]);
  },
  async soup(petri) {
    await sow(petri, 0.35, 5);
    await advance(petri, 24);
    await petri.hand.pinch([195, 400], { spread: 1.3 });
    await petri.hand.up();
    await petri.press('Draw');
  },
  async generations(petri) {
    await sow(petri, 0.3, 3);
    await petri.press('Menu', /^Rule/, 'Star Wars', 'Use this rule');
    await advance(petri, 9);
    await petri.press(/^Speed/);
  },
};

const server = await servePetri();
const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  const phones = [];
  for (const [index, arrange] of Object.values(SCENES).entries()) {
    const colorScheme = index === 1 ? 'light' : 'dark';
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1.5, colorScheme });
    await arrange(await PetriPage.open(page, server.url));
    await page.waitForTimeout(1000);
    phones.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`,
    );
  }
  const viewport = { width: 1270, height: 864 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await page.setContent(`<style>
    body { display: flex; gap: 20px; margin: 0 }
    img { width: 390px; border: 10px solid #2b3d43; border-radius: 46px }
  </style>${phones.join('')}`);
  await page.screenshot({ path: 'docs/images/screenshot.png', omitBackground: true });
} finally {
  await browser.close();
  await server.stop();
}
