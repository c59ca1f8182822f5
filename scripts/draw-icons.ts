// Draws public/icons. Run it with `npx tsx scripts/draw-icons.ts` after changing the design.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './programs.ts';

const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
] as const;

/** A glider in a Petri dish. A mask may cut anything beyond the middle 80%, so `zoom` makes room. */
function drawing(cornerRadius: number, zoom: number): string {
  const beads = GLIDER.map(
    ([x, y]) => `<rect x="${x * 76 - 109}" y="${y * 76 - 115}" width="66" height="66" rx="21"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-256 -256 512 512">
  <radialGradient id="agar" cx=".4" cy=".3" r=".8"><stop stop-color="#1b5550"/><stop offset="1" stop-color="#0c262c"/></radialGradient>
  <rect x="-256" y="-256" width="512" height="512" rx="${cornerRadius}" fill="#09161b"/>
  <g transform="scale(${zoom})">
    <circle r="200" fill="url(#agar)" stroke="#4fb79b" stroke-width="13"/>
    <path d="M-163-50A170 170 0 0 1-66-157" fill="none" stroke="#d9fff1" stroke-opacity=".55" stroke-width="11" stroke-linecap="round"/>
    <g fill="#68f0be">${beads.join('')}</g>
  </g>
</svg>
`;
}

const rounded = drawing(112, 1);
const PICTURES = [
  ['icon-192.png', 192, rounded],
  ['icon-512.png', 512, rounded],
  ['maskable-512.png', 512, drawing(0, 0.8)],
  ['apple-touch-icon.png', 180, drawing(0, 0.96)],
] as const;

writeFileSync('public/icons/icon.svg', rounded);
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, side, svg] of PICTURES) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await page.screenshot({ path: `public/icons/${name}`, omitBackground: true });
}
await browser.close();
