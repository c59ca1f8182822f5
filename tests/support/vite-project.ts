import { chromium } from '@playwright/test';
import { findHeadlessChromium } from '../../scripts/programs.ts';
import { LAUNCH_OPTIONS } from '../e2e/support/browser.ts';
import { serveFolder } from '../e2e/support/static-host.ts';

/** A project with no settings for Vite. It has the element, and runs examples in its page and in a worker. */
export const viteProject = (examples) => ({
  'index.html': `<petri-life pattern="acorn"></petri-life><script type="module" src="/main.js"></script>`,
  'element.js': `import 'petri-life/element';
    const life = document.querySelector('petri-life');
    life?.addEventListener('error', ({ message }) => reportError(message));
    await life?.step(5206);
    export const counts = [life?.generation.toFixed(), life?.population].join(' ');`,
  'examples.js': `import * as petri from 'petri-life';
    export async function runExamples() {
      const lines = [];
      const console = { log: (value) => lines.push(typeof value === 'bigint' ? value + 'n' : value) };
      ${examples.map((example) => `{${example.replace(/import (\{.*\}) from .*/, 'const $1 = petri;')}}`).join('\n')}
      return lines;
    }`,
  'worker.js': `import { runExamples } from './examples.js';
    runExamples().then(postMessage, reportError);`,
  'main.js': `import { counts } from './element.js';
    import { runExamples } from './examples.js';
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    window.outcome = { element: counts, page: await runExamples(), worker: data };`,
});

/** What the element, the page and the worker of the built project came to, in Chromium. */
export async function visitBuiltProject(folder) {
  const host = await serveFolder(folder);
  const browser = await chromium.launch({
    ...LAUNCH_OPTIONS,
    executablePath: findHeadlessChromium(),
  });
  try {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => page.on('pageerror', reject));
    await page.goto(host.url);
    await Promise.race([failure, page.locator('canvas[style*=matrix]').waitFor()]);
    const outcome = page.waitForFunction(() => window.outcome, undefined, { timeout: 0 });
    return await (await Promise.race([failure, outcome])).jsonValue();
  } finally {
    await browser.close();
    await host.stop();
  }
}
