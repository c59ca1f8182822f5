import { resolve } from 'node:path';
import { defineConfig } from 'vite';

// The library for pages and workers: the same source as Node's, but for its runtime.
export default defineConfig({
  publicDir: false,
  resolve: {
    alias: [{ find: /^\.\.?\/runtime\.ts$/, replacement: resolve('src/api/runtime.browser.ts') }],
  },
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'] },
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    target: ['es2022', 'safari16.4'],
    outDir: 'dist/browser',
    rolldownOptions: {
      output: { entryFileNames: 'index.js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
