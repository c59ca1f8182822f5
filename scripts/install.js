// Installs the dependencies unless they match the lock file. Plain JavaScript, since it runs
// before any tool is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** @type {(entry: [string, { version: string, optional?: boolean }]) => boolean} */
const isInstalled = ([folder, { version, optional }]) =>
  existsSync(`${folder}/package.json`)
    ? readJson(`${folder}/package.json`).version === version
    : Boolean(optional);

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder);

// `prepare` mostly follows an install, by any package manager, which it must not redo. But
// `npm link` and `npm pack` run it in a fresh clone too.
const isReady = process.argv.includes('--if-absent')
  ? existsSync('node_modules')
  : locked.every(isInstalled);

if (!isReady) {
  console.log('Installing dependencies…');
  // `npm link` hands down its own `--global`.
  const command = 'npm ci --ignore-scripts --include=dev --global=false';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
