import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { LAUNCH_OPTIONS } from '../tests/e2e/support/browser.ts';
import type { Task, Zoom } from './chromium-worker.ts';
import type { Comparison } from './engines.ts';
import { median } from './figures.ts';
import type { Timing } from './job.ts';
import { formatCount, ms, Table, times } from './table.ts';
import { GOLLY_PATTERNS, nameOf } from './workloads.ts';

const METAPIXELS = 'HashLife/metapixel-p216-gun.mc.gz';
const FRAME_BUDGET_MS = 8;

type Perform = <Result>(task: Task) => Promise<Result>;

/** The rows once more, inside Chromium's worker. */
export function benchInChromium(rows: readonly Comparison[]): Promise<boolean> {
  return withWorker(async (perform, version) => {
    const table = new Table(`In a worker of Chromium ${version}: best of three`);
    for (const { workload, job, golly } of rows) {
      const timing = await perform<Timing>({ job });
      const ratio = golly.ms / timing.ms!;
      table.add({
        Engine: job.engine,
        Pattern: nameOf(workload),
        Generations: formatCount(job.generations),
        'Petri, ms': ms(timing.ms!),
        Ratio: times(ratio),
        'Above its floor': ratio >= workload.floor && timing.population === golly.population,
      });
    }
    return table.holds;
  });
}

export function benchPainting(): Promise<boolean> {
  return withWorker(async (perform) => {
    const { population, zooms } = await perform<{ population: string; zooms: Zoom[] }>({
      paint: join(GOLLY_PATTERNS, METAPIXELS),
    });
    const cells = Number(population).toLocaleString('en');
    const table = new Table(`Painting 1170×2532 frames of ${cells} cells`);
    for (const { scale, frameMs, restingMs } of zooms) {
      table.add({
        'Pixels a cell': scale.toPrecision(3),
        'Median, ms': ms(median(frameMs)),
        'Slowest, ms': ms(Math.max(...frameMs)),
        [`Under ${FRAME_BUDGET_MS} ms`]: median(frameMs) < FRAME_BUDGET_MS,
        'At rest, ms': ms(restingMs),
      });
    }
    return table.holds;
  });
}

async function withWorker<T>(use: (perform: Perform, version: string) => Promise<T>): Promise<T> {
  const script = await bundleWorker();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const page = await browser.newPage();
    // Playwright answers every request, so nothing has to listen.
    await page.context().route('http://localhost/**', (route) => {
      const { pathname, search } = new URL(route.request().url());
      if (pathname === '/file') {
        return route.fulfill({ body: readFileSync(decodeURIComponent(search.slice(1))) });
      }
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '' });
      return route.fulfill({ contentType: 'text/javascript', body: script });
    });
    await page.goto('http://localhost/');
    return await use((task) => performIn(page, task), browser.version());
  } finally {
    await browser.close();
  }
}

function performIn<Result>(page: Page, task: Task): Promise<Result> {
  return page.evaluate(`new Promise((resolve, reject) => {
    const worker = new Worker('/worker.js', { type: 'module' });
    worker.onmessage = ({ data }) => (worker.terminate(), resolve(data));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(${JSON.stringify(task)});
  })`);
}

async function bundleWorker(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: 'bench/chromium-worker.ts', formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
