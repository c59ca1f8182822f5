import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { compactStyles } from './scripts/compact-styles.ts';
import { libraryShards } from './scripts/library-shards.ts';
import { precompress } from './scripts/precompress.ts';
import app from './vite.config.ts';

const types: Plugin = {
  name: 'types',
  generateBundle() {
    const source = readFileSync('src/element/petri-life.d.ts');
    this.emitFile({ type: 'asset', fileName: 'petri-life.d.ts', source });
  },
};

/** Vite writes `'' + import.meta.url`, on purpose so that no later bundler follows the address. */
const followableWorker: Plugin = {
  name: 'followable-worker',
  generateBundle(_, bundle) {
    const entry = bundle['petri-life.js'] as { code: string };
    const hidden = /(new Worker\(new URL\([^,]+,)``\+/;
    if (!hidden.test(entry.code)) this.error('the worker is no longer written as it was');
    entry.code = entry.code.replace(hidden, '$1');
  },
};

// `<petri-life>`, beside the app. It is built after the app's service worker, which so never caches it.
export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [compactStyles(), types, followableWorker, precompress()],
  worker: { ...app.worker, plugins: () => [libraryShards()] },
  // Plain relative addresses, which a page's own bundler can follow from here.
  experimental: {
    renderBuiltUrl: (file, { hostId }) =>
      hostId === 'petri-life.js' && file.endsWith('.js')
        ? { runtime: JSON.stringify(`./${file}`) }
        : { relative: true },
  },
  build: {
    ...app.build,
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: {
      ...app.build?.rolldownOptions,
      input: 'src/element/main.ts',
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: 'petri-life.js' },
    },
  },
});
