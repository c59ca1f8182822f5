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

if (!locked.every(isInstalled)) {
  console.log('Installing dependencies…');
  const command = 'npm ci --ignore-scripts --include=dev';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
