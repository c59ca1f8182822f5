import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch-folder.ts';
import { petri, PETRI, start } from './petri.ts';

const FIRST_20 = readFileSync('tests/search/tally-version-1.json', 'utf8');

const search = (args, options) => petri(['search', ...args.split(' ')], options);

test('two threads and a merge give what one thread does', async () => {
  const [whole, rest] = await Promise.all([
    search('--count 100 --threads 1 --json'),
    search('--from 20 --count 80 --threads 2 --json'),
  ]);
  // As PowerShell saves it.
  const cwd = scratchFolder({ 'a.json': Buffer.from(`\ufeff${FIRST_20}`, 'utf16le') });
  const merged = await search('--json --merge - a.json', { cwd, input: rest.stdout });
  expect(merged.stdout).toBe(whole.stdout);
  expect(JSON.parse(whole.stdout)).toMatchObject({ rule: 'B3/S23', seed: 'petri_', soups: 100 });
});

test('a soup, piped to a census, has the objects of its tally', async () => {
  const options = '-r HighLife --seed x --symmetry c2_4';
  const [soup, tally] = await Promise.all([
    search(`${options} --soup 5`),
    search(`${options} --from 5 --count 1`),
  ]);
  const { objects } = JSON.parse(
    (await petri(['census', '--json'], { input: soup.stdout })).stdout,
  );
  expect(objects).not.toEqual([]);
  for (const { count, apgcode } of objects) {
    expect(tally.stdout).toMatch(new RegExp(`^ +${count}  soup 5  (.*, )?${apgcode}$`, 'm'));
  }
});

test('it names rare finds as they come, and on Ctrl-C prints what it has', async () => {
  // In JSON it makes the tally several times what a pipe takes at once.
  const seed = '\x01'.repeat(100_000);
  const options = ['--count', '1e9', '--json', '--seed', seed];
  const { child, ended } = start(process.execPath, [PETRI, 'search', ...options]);
  const [news] = await once(child.stderr, 'data');
  child.kill('SIGINT');
  const { stdout, signal } = await ended;
  const [, apgcode] = /^petri: soup \d+: .*?(\w+)$/m.exec(news);
  expect(signal).toBe('SIGINT');
  expect(JSON.parse(stdout).objects.map((object) => object.apgcode)).toContain(apgcode);
});

test.concurrent.for([
  ['-r B3/S23:T20,20', '', 64, 'unbounded plane'],
  ['--merge - --seed x', '', 64, 'cannot be used with'],
  ['--merge -', FIRST_20 + FIRST_20, 65, 'stdin: the tallies overlap: soup 0'],
  ['--merge -', 'null', 65, 'stdin: this is not the tally of a search: it is not an object'],
  ['--merge -', '{"rule":"B3/S23"}', 65, 'stdin: this is not the tally of a search'],
])('%s is refused with its cause', async ([args, input, status, cause], { onTestFinished }) => {
  const refusal = await search(args, { input, whenDone: onTestFinished });
  expect(refusal).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
});
