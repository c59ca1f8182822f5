// Compiles each AssemblyScript kernel twice, with SIMD and without, unless nothing has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const SOURCES = 'src/engines/kernels';
const OUTPUT = 'dist/kernels';
const STAMP = join(OUTPUT, 'sources.sha256');

function fingerprint(): string {
  const sources = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(SOURCES, file));
  const compiler = createRequire(import.meta.url).resolve('assemblyscript/package.json');
  const hash = createHash('sha256');
  for (const file of [...sources.sort(), compiler, import.meta.filename]) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}

function readSource(path: string, simd: boolean): string | null {
  const chosen = simd ? path : path.replace(/word\.ts$/, 'word.scalar.ts');
  if (!existsSync(chosen)) return null;
  // A decorator on a function is not TypeScript, so it stands in a comment for the other tools.
  return readFileSync(chosen, 'utf8').replace(/^\/\/ @inline$/gm, '@inline');
}

async function compile(kernel: string, simd: boolean): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  const { error } = await asc.main(
    [
      join(SOURCES, kernel, 'index.ts'),
      ...['--outFile', join(OUTPUT, `${kernel}.${simd ? 'simd' : 'scalar'}.wasm`)],
      ...['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort='],
      // HashLife reads address 0 as the empty node.
      ...['--memoryBase', '64'],
      // Warning 112 is about passing vectors to JavaScript, which `rule` only seems to do.
      ...(simd ? ['--enable', 'simd', '--disableWarning', '112'] : []),
      // Keeps the names of functions, for profiles.
      ...(process.env.PETRI_PROFILE ? ['--debug'] : []),
    ],
    { stderr: process.stderr, readFile: (file, base) => readSource(resolve(base, file), simd) },
  );
  if (error) throw error;
}

const current = fingerprint() + (process.env.PETRI_PROFILE ?? '');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== current) {
  mkdirSync(OUTPUT, { recursive: true });
  for (const kernel of ['tiles', 'hashlife']) {
    for (const simd of [true, false]) await compile(kernel, simd);
  }
  writeFileSync(STAMP, current);
}
