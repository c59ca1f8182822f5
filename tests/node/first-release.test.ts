import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { start } from '../cli/petri.ts';

const PROGRAM = 'tests/node/program-version-1.js';

test('a program written against the first release prints what it printed then', async () => {
  const { stdout, stderr } = await start(process.execPath, [PROGRAM]).ended;
  expect(stdout + stderr).toBe(readFileSync('tests/node/program-version-1.txt', 'utf8'));
});

test('it still type-checks against the built declarations', { timeout: 120_000 }, async () => {
  const strictly = '--ignoreConfig --noEmit --strict --checkJs --module nodenext --target es2022';
  const checked = await start('node_modules/.bin/tsc', [...strictly.split(' '), PROGRAM]).ended;
  expect(checked.status, checked.stdout).toBe(0);
});
