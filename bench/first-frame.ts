// What a page has asked for by the time that it first shows cells.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

const MARK = '/frame-mark/';

/** Runs in the page. A request marks each frame's place among the others, until one can be seen. */
function markFrames(mark: string): void {
  const { prototype } = ImageBitmapRenderingContext;
  const show = prototype.transferFromImageBitmap;
  let frames = 0;
  prototype.transferFromImageBitmap = function (bitmap) {
    const frame = ++frames;
    // It blocks, or a worker's later request could be reported before it.
    const request = new XMLHttpRequest();
    request.open('GET', mark + frame, false);
    request.send();
    show.call(this, bitmap);
    setTimeout(() => {
      if (getComputedStyle(this.canvas as Element).getPropertyValue('--cells-opacity') === '0') {
        return;
      }
      prototype.transferFromImageBitmap = show;
      Object.assign(window, { firstSeen: window['firstSeen'] ?? frame });
    });
  };
}

/** Each script and WebAssembly file that the page and its workers asked for, in gzipped bytes. */
export async function filesBeforeFirstFrame<Opened>(
  page: Page,
  open: () => Promise<Opened>,
): Promise<{ opened: Opened; files: Map<string, number>; kilobytes: number }> {
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await page.addInitScript(`(${markFrames})('${MARK}')`);
  const opened = await open();
  const frame = await (await page.waitForFunction(() => window['firstSeen'])).jsonValue();
  const mark = paths.indexOf(MARK + frame);
  if (mark < 0) throw new Error('the first frame left no mark');
  const files = new Map(
    paths
      .slice(0, mark)
      .filter((path) => /\.(js|wasm)$/.test(path))
      .map((path) => [path, gzipSync(readFileSync(`dist/web${path}`)).length]),
  );
  const bytes = [...files.values()].reduce((sum, size) => sum + size, 0);
  return { opened, files, kilobytes: bytes / 1000 };
}
