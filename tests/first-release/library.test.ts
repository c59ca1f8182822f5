import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPattern } from '../../src/index.ts';
import { start } from '../cli/petri.ts';

const PROGRAMS = ['program.js', 'typed-program.ts'].map((name) => `tests/first-release/${name}`);

test.each(PROGRAMS)('%s prints what it printed with the first release', async (program) => {
  const { stdout, stderr } = await start(process.execPath, ['--import', 'tsx', program]).ended;
  expect(stdout + stderr).toBe(readFileSync(program.replace(/\.\w+$/, '.txt'), 'utf8'));
});

test('both still type-check against the built declarations', async () => {
  const strictly = '--ignoreConfig --noEmit --strict --checkJs --module nodenext --target es2022';
  const checked = await start('node_modules/.bin/tsc', [...strictly.split(' '), ...PROGRAMS]).ended;
  expect(checked.status, checked.stdout).toBe(0);
});

test.each([
  ['mcell', '#MCell 4.20\n#L 3A\n'],
  ['dblife', '!\n.O\n2.O\n3O\n'],
])('%s, which came later, has a format that those programs know', (dialect, text) => {
  expect(readPattern(text)).toMatchObject({ format: 'rle', dialect });
});
