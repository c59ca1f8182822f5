import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { start } from './cli/petri.ts';
import { visitBuiltProject, viteProject } from './support/vite-project.ts';
import { examplesIn, printedBy } from './support/manual.ts';
import { scratchFolder } from './support/scratch-folder.ts';

/** A git install fetches the build tools and builds everything. */
const INSTALL_TIMEOUT = 900_000;

/** The library's examples in the manual. */
const EXAMPLES = {
  'patterns.js': examplesIn('library', 'js')[0],
  'worlds.js': examplesIn('library', 'js')[1],
};

/** Settings that `npm test` or a git hook hand down would point npm and git back at this folder. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GIT_|npm_config_(local_)?prefix)/.test(name)),
);

function copyProject(to) {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', listing, { encoding: 'utf8' }).split('\0');
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(to, file));
}

const SOURCES = {
  async 'packed tarball'(folder, run) {
    cpSync('dist', join(folder, 'dist'), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    const output = await run(folder, 'npm', 'pack', '--ignore-scripts', '--loglevel=notice');
    return join(folder, output.trim().split('\n').at(-1));
  },
  async 'git URL'(folder, run) {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@localhost'];
    await run(folder, 'git', 'init');
    await run(folder, 'git', 'add', '.');
    await run(folder, 'git', ...identity, 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Copy');
    return `git+${pathToFileURL(folder)}`;
  },
};

test.runIf(existsSync('.git')).concurrent.for(Object.keys(SOURCES))(
  'installed from a %s, the command, the server, the typed library and the element work',
  { timeout: INSTALL_TIMEOUT },
  async (source, { expect, onTestFinished: whenDone }) => {
    const run = async (cwd, program, ...args) => {
      const { status, stdout, stderr } = await start(program, args, { cwd, env, whenDone }).ended;
      expect(status, stdout + stderr).toBe(0);
      return stdout;
    };
    const project = scratchFolder({}, whenDone);
    copyProject(project);
    const files = {
      'package.json': '{"type":"module"}',
      ...EXAMPLES,
      ...viteProject(Object.values(EXAMPLES)),
      grid: '...\nooo\n',
    };
    const home = scratchFolder(files, whenDone);
    await run(
      home,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      await SOURCES[source](project, run),
    );

    const bin = join(home, 'node_modules/.bin/petri');
    expect(await run(home, bin, 'grid')).toBe('.o.\n.o.\n');

    const server = start(bin, ['serve', '--port', '0'], { cwd: home, whenDone });
    const [, url] = await server.prints(/(http:\S+)\n/);
    expect(await (await fetch(url)).text()).toContain('manifest.webmanifest');

    for (const [name, example] of Object.entries(EXAMPLES)) {
      expect(await run(home, process.execPath, name)).toBe(`${printedBy(example).join('\n')}\n`);
    }
    const strictly = '--noEmit --strict --checkJs --module nodenext --target es2022'.split(' ');
    await run(
      home,
      resolve('node_modules/.bin/tsc'),
      ...strictly,
      ...Object.keys(EXAMPLES),
      'element.js',
    );
    if (source !== 'packed tarball') return;

    await run(home, resolve('node_modules/.bin/vite'), 'build');
    const printed = Object.values(EXAMPLES).flatMap(printedBy);
    expect(await visitBuiltProject(join(home, 'dist'))).toEqual({
      element: '5206 633',
      page: printed,
      worker: printed,
    });
  },
);

test.runIf(existsSync('.git'))(
  'in a fresh clone, npm link puts the command on the path',
  { timeout: INSTALL_TIMEOUT },
  async ({ expect, onTestFinished: whenDone }) => {
    const [clone, prefix] = [{}, { grid: '...\nooo\n' }].map((each) =>
      scratchFolder(each, whenDone),
    );
    copyProject(clone);
    // Only to save time: the install from a git URL compiles them.
    cpSync('dist/kernels', join(clone, 'dist/kernels'), { recursive: true });
    const settings = { ...env, npm_config_prefix: prefix, npm_config_prefer_offline: 'true' };
    const linked = await start('npm', ['link'], { cwd: clone, env: settings, whenDone }).ended;
    expect(linked.status, linked.stdout + linked.stderr).toBe(0);

    const petri = start(join(prefix, 'bin/petri'), ['grid'], { cwd: prefix, env, whenDone });
    expect((await petri.ended).stdout).toBe('.o.\n.o.\n');
  },
);
