import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(html|js|css|wasm|json|svg|webmanifest)$/;

/** Puts a `.br` and a `.gz` beside each file of the app. Over plain HTTP, browsers take only gzip. */
export function precompress(): Plugin {
  let folder: string;
  return {
    name: 'precompress',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    closeBundle: {
      // After the service worker has been written.
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const names = await readdir(folder, { recursive: true });
        // The element is built into the app's folder, where hashed files need no second turn.
        const isDone = (name: string): boolean =>
          name.startsWith('assets') && names.includes(`${name}.gz`);
        const files = names.filter((name) => COMPRESSIBLE.test(name) && !isDone(name));
        await Promise.all(files.map((name) => compress(join(folder, name))));
      },
    },
  };
}

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
