import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compactStyles } from './scripts/compact-styles.ts';
import { precompress } from './scripts/precompress.ts';

const manifest = JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8'));

const isBesideWorkerEntry = (id: string): boolean =>
  !/[\\/]worker[\\/](element[\\/])?main\.ts$/.test(id);

// The first script lists what each chunk preloads, and such names hardly compress. So a chunk that is
// only shared has no name but a short hash, and none lists itself.
const chunkFileNames = ({ isDynamicEntry }: { isDynamicEntry: boolean }): string =>
  isDynamicEntry ? 'assets/[name]-[hash:7].js' : 'assets/[hash:7].js';
const resolveDependencies = (chunk: string, files: string[]): string[] =>
  files.filter((file) => file !== chunk);

export default defineConfig({
  base: (process.env.PETRI_BASE ?? '/').replace(/\/?$/, '/'),
  build: {
    outDir: 'dist/web',
    target: ['es2022', 'safari16.4'],
    // A device fetches only the kernels that it can run, so none may be inlined.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies },
    rolldownOptions: {
      // Compressing at the highest level is meant to take longer than bundling.
      checks: { pluginTimings: false },
      output: { chunkFileNames },
    },
  },
  // With `npm start` running beside it, the development server has rooms too.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
  worker: {
    // As modules, so that the worker can load the file formats when they are first needed.
    format: 'es',
    // Safari runs a worker's entry again if another chunk imports it, so what they share is apart.
    rolldownOptions: {
      output: {
        chunkFileNames,
        codeSplitting: {
          groups: [{ name: 'shared', tags: ['$initial'], test: isBesideWorkerEntry }],
        },
      },
    },
  },
  plugins: [
    compactStyles(),
    VitePWA({
      manifest,
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,wasm,json,svg}', 'icons/*.png'],
        rollupFormat: 'iife',
      },
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    }),
    precompress(),
  ],
});
