import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const PAGES = ['README.md', ...filesIn('docs', '.md'), ...filesIn('tests', '.md')];

const proseOf = (page) => readFileSync(page, 'utf8').replaceAll(/```[^]*?```/g, '');

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  return [...proseOf(page).matchAll(/(?:\]\(|<img src=")([^)"]+)/g)]
    .filter(([, target]) => !URL.canParse(target))
    .map(([, target]) => {
      const [path, anchor] = target.split('#');
      return { file: path ? join(dirname(page), path) : page, anchor };
    });
}

const isBroken = ({ file, anchor }) =>
  !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

test.for(PAGES)('every link in %s leads to a file, and to its heading', (page) => {
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(filesIn('docs', '.md').filter((page) => !linked.includes(page))).toEqual([]);
});

test('every page that the code names is there', () => {
  const named = ['src', 'bench', 'scripts']
    .flatMap((folder) => filesIn(folder, '.ts'))
    .flatMap((file) => readFileSync(file, 'utf8').match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(named).toContain('docs/engines.md');
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
