import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** The Chromium of the setting or of PATH. Without one, Playwright uses its own. */
export function findChromium(): string | undefined {
  return process.env.PETRI_CHROMIUM || CHROMIUM_NAMES.map(findProgram).find(Boolean);
}

/** Chromium without its windows opens a page in half the time. The setting still comes first. */
export function findHeadlessChromium(): string | undefined {
  return process.env.PETRI_CHROMIUM || findProgram('chromium-headless-shell') || findChromium();
}

/** Installs Debian packages where that is possible, as root, and says whether it did. */
export function installWithApt(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args: string[]): boolean =>
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] })
      .status === 0;
  apt('update');
  return apt('install', '--yes', '--no-install-recommends', ...packages);
}

/** Whether a program is there, after installing its package if need be. */
export function ensureProgram(name: string, debianPackage: string): boolean {
  return Boolean(findProgram(name)) || installWithApt(debianPackage);
}
