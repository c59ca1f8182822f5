// Runs the journey of tests/browsers in Firefox and in WebKitGTK, after installing what it needs.
// Its arguments go to Playwright's runner: `--project=firefox` picks one browser.
import { spawnSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { findProgram, installWithApt } from './programs.ts';

/** Each program, and the Debian package that has it. */
const PROGRAMS = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

/** Debian has no geckodriver, so conda-forge's is put here. */
const GECKODRIVER_FOLDER = resolve('node_modules/.cache/geckodriver');

function run(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function installBrowsers(): void {
  const missing = Object.entries(PROGRAMS)
    .filter(([program]) => !findProgram(program))
    .map(([, debianPackage]) => debianPackage);
  if (missing.length > 0 && !installWithApt(...missing, 'fonts-dejavu-core')) {
    stop(`Install these Debian packages, or run this as root: ${missing.join(' ')}`);
  }
}

function installGeckodriver(): void {
  process.env.PATH += delimiter + resolve(GECKODRIVER_FOLDER, 'bin');
  if (!findProgram('geckodriver') && findProgram('micromamba')) {
    console.log('Installing geckodriver…');
    const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    run('micromamba', 'create', ...options, '--prefix', GECKODRIVER_FOLDER, 'geckodriver');
  }
  if (!findProgram('geckodriver')) {
    stop('Put geckodriver on PATH. Mozilla releases it, and conda-forge and crates.io have it.');
  }
}

installBrowsers();
installGeckodriver();
// WebKitGTK has no headless mode, so it gets a screen that nobody sees.
const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24'];
const journey = ['playwright', 'test', '--config', 'tests/browsers/playwright.config.ts'];
process.exitCode = run('xvfb-run', ...screen, ...journey, ...process.argv.slice(2)) ? 0 : 1;
