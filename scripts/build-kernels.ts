// Compiles each AssemblyScript kernel twice, with SIMD and without, unless nothing that it is made
// from has changed. A kernel is a folder with an `index.ts`. If that says `// @needs simd`, it has
// only the one build.
//
// A kernel may be made from another one's files. Where it needs something else, a file of its own
// opens with a line such as `// @replaces tiles/body.ts`, and is imported in that one's place.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';

const SOURCES = 'src/engines/kernels';
const OUTPUT = 'dist/kernels';
const TOOLS = [
  createRequire(import.meta.url).resolve('assemblyscript/package.json'),
  import.meta.filename,
];

/** What a kernel was last built from. */
interface Stamp {
  readonly sources: readonly string[];
  readonly fingerprint: string;
}

function fingerprintOf(sources: readonly string[]): string {
  const hash = createHash('sha256').update(process.env.PETRI_PROFILE ?? '');
  for (const file of [...sources, ...TOOLS].filter(existsSync)) hash.update(readFileSync(file));
  return hash.digest('hex');
}

function isCurrent(stampFile: string): boolean {
  if (!existsSync(stampFile)) return false;
  const { sources, fingerprint } = JSON.parse(readFileSync(stampFile, 'utf8')) as Stamp;
  return fingerprint === fingerprintOf(sources);
}

/** The kernel's own files, by the paths of those that they replace. */
function replacementsOf(kernel: string): Map<string, string> {
  const replacements = new Map<string, string>();
  for (const name of readdirSync(join(SOURCES, kernel))) {
    const file = resolve(SOURCES, kernel, name);
    const [, replaced] = /^\/\/ @replaces (\S+)/.exec(readFileSync(file, 'utf8')) ?? [];
    if (replaced) replacements.set(resolve(SOURCES, replaced), file);
  }
  return replacements;
}

/** Gives the files that it read. */
async function compile(kernel: string, simd: boolean): Promise<string[]> {
  const sources: string[] = [];
  const replacements = replacementsOf(kernel);
  function readFile(file: string, base: string): string | null {
    const path = resolve(base, file);
    const replacement = replacements.get(path);
    if (replacement) {
      const from = relative(dirname(path), replacement).replaceAll('\\', '/').replace(/\.ts$/, '');
      return `export * from '${from}';`;
    }
    const scalar = path.replace(/\.ts$/, '.scalar.ts');
    const chosen = !simd && existsSync(scalar) ? scalar : path;
    if (!existsSync(chosen)) return null;
    sources.push(relative('.', chosen));
    // A decorator on a function is not TypeScript, so it stands in a comment for the other tools.
    return readFileSync(chosen, 'utf8').replace(/^\/\/ @inline$/gm, '@inline');
  }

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
    { stderr: process.stderr, readFile },
  );
  if (error) throw error;
  return sources;
}

mkdirSync(OUTPUT, { recursive: true });
for (const kernel of readdirSync(SOURCES)) {
  const stampFile = join(OUTPUT, `${kernel}.stamp.json`);
  if (!existsSync(join(SOURCES, kernel, 'index.ts')) || isCurrent(stampFile)) continue;
  const read = await compile(kernel, true);
  const needsSimd = /^\/\/ @needs simd$/m.test(
    readFileSync(join(SOURCES, kernel, 'index.ts'), 'utf8'),
  );
  if (!needsSimd) read.push(...(await compile(kernel, false)));
  const sources = [...new Set(read)].sort();
  const stamp: Stamp = { sources, fingerprint: fingerprintOf(sources) };
  writeFileSync(stampFile, JSON.stringify(stamp));
}
