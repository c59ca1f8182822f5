import { defineConfig } from 'vite';

// The command and the library. Dependencies stay outside the bundle, and each command is a chunk
// of its own, so a run loads only what it uses.
export default defineConfig({
  publicDir: false,
  // The exception: every run loads it, and as part of the bundle it loads sooner.
  ssr: { noExternal: ['commander'] },
  build: {
    ssr: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { petri: 'src/cli/petri.ts', index: 'src/index.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
