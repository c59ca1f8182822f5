// Runs every check, after installing the programs that the suites need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureProgram, findChromium, installWithApt } from './programs.ts';

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

const STATIC_CHECKS = {
  Format: 'prettier --check --log-level warn .',
  Lint: 'eslint --max-warnings 0 .',
  'Import cycles': 'npm run --silent lint:cycles',
  'Unused code': 'npm run --silent lint:unused',
  Types: 'npm run --silent typecheck',
};

const reports = mkdtempSync(join(tmpdir(), 'petri-reports-'));
const total: Tally = { passed: 0, failed: 0, skipped: 0 };

async function run(title: string, command: string, env?: NodeJS.ProcessEnv): Promise<boolean> {
  console.log(`\n── ${title}`);
  const child = spawn(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  const [status] = await once(child, 'exit');
  return status === 0;
}

/** A check without tests of its own is counted only when it fails. */
async function check(title: string, command: string): Promise<boolean> {
  const passed = await run(title, command);
  if (!passed) fail(title);
  return passed;
}

function fail(what: string): void {
  console.error(`Failed: ${what}`);
  total.failed++;
}

async function suite<Report>(
  title: string,
  command: string,
  tallyOf: (report: Report) => Tally,
): Promise<void> {
  const file = join(reports, `${title.replace(/\W/g, '')}.json`);
  const succeeded = await run(title, command.replace('REPORT', `"${file}"`), {
    PLAYWRIGHT_JSON_OUTPUT_FILE: file,
  });
  try {
    const { passed, failed, skipped } = tallyOf(JSON.parse(readFileSync(file, 'utf8')) as Report);
    total.passed += passed;
    total.failed += failed;
    total.skipped += skipped;
    if (failed === 0 && (!succeeded || passed === 0)) fail(title);
  } catch {
    fail(`${title} left no report`);
  }
}

function need(program: string, debianPackage: string): void {
  if (ensureProgram(program, debianPackage)) return;
  if (process.env.CI === 'true') fail(`${program} is missing, and could not be installed`);
  else {
    console.log(
      `Skipping the suites that need ${program}: install "${debianPackage}" to run them.`,
    );
  }
}

async function installPrograms(): Promise<void> {
  need('bgolly', 'golly');
  need('redis-server', 'redis-server');
  need('zbarimg', 'zbar-tools');
  if (!findChromium() && !installWithApt('chromium', 'fonts-dejavu-core')) {
    await check('Chromium', 'playwright install chromium');
  }
  // Only to save time: the browser tests run without it too.
  if (!process.env.PETRI_CHROMIUM) {
    ensureProgram('chromium-headless-shell', 'chromium-headless-shell');
  }
  if (!process.env.PETRI_CORPUS) console.log('Skipping the corpus suite: PETRI_CORPUS is not set.');
}

async function staticChecks(): Promise<void> {
  for (const [title, command] of Object.entries(STATIC_CHECKS)) await check(title, command);
}

function unitTests(): Promise<void> {
  return suite<Record<'numPassedTests' | 'numFailedTests' | 'numPendingTests', number>>(
    'Unit tests',
    'vitest run --reporter=default --reporter=json --outputFile.json=REPORT',
    (report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      skipped: report.numPendingTests,
    }),
  );
}

function browserTests(): Promise<void> {
  return suite<{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }>(
    'Browser tests',
    'playwright test --reporter=list,json',
    ({ stats }) => ({
      passed: stats.expected + stats.flaky,
      failed: stats.unexpected,
      skipped: stats.skipped,
    }),
  );
}

// Each of these uses about one core, or waits, so they go in pairs.
const [built] = await Promise.all([check('Build', 'npm run --silent build'), installPrograms()]);
if (built) {
  await Promise.all([staticChecks(), unitTests()]);
  await browserTests();
}

rmSync(reports, { recursive: true });
const skipped = total.skipped ? `, ${total.skipped} skipped` : '';
console.log(`\n${total.passed} passed, ${total.failed} failed${skipped}`);
process.exitCode = total.failed ? 1 : 0;
