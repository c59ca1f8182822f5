import { chmod } from 'node:fs/promises';
import { defineConfig, type Plugin } from 'vite';

const OUTPUT = 'dist/node';

/** `npm link` marks the command as executable only once, and each build writes the file anew. */
const executable: Plugin = {
  name: 'executable',
  writeBundle: () => chmod(`${OUTPUT}/petri.js`, 0o755),
};

// The command and the library. Dependencies stay outside the bundle, and each command is a chunk
// of its own, so a run loads only what it uses.
export default defineConfig({
  publicDir: false,
  plugins: [executable],
  // The exceptions: every run loads commander, and as part of the bundle it loads sooner; and Node
  // cannot import gifenc's names.
  ssr: { noExternal: ['commander', 'gifenc'] },
  build: {
    ssr: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    target: 'node20',
    outDir: OUTPUT,
    rolldownOptions: {
      input: {
        petri: 'src/cli/petri.ts',
        index: 'src/index.ts',
        'search-thread': 'src/api/search/search-thread.ts',
      },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
