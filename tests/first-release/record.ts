// Writes this folder's fixtures with a build of the first release: see README.md.

import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { start } from '../cli/petri.ts';
import { LAUNCH_OPTIONS, PHONE } from '../e2e/support/browser.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { runCommands } from './command-lines.ts';
import { converse } from './server-calls.ts';
import { writeTranscript } from './transcript.ts';
import { useApp } from './use-app.ts';

const petri = resolve(process.argv[2], 'dist/node/petri.js');
process.setMaxListeners(0);
const whenDone = (task) => process.prependListener('exit', task);
const write = (name, text) => writeFileSync(new URL(name, import.meta.url), `${text}\n`);

writeTranscript('commands.jsonl', await runCommands(petri, whenDone));

for (const program of ['program.js', 'typed-program.ts']) {
  // In that folder, `petri-life` names the first release.
  const copy = resolve(process.argv[2], program);
  copyFileSync(new URL(program, import.meta.url), copy);
  const printed = execFileSync(process.execPath, ['--import', 'tsx', copy], { encoding: 'utf8' });
  write(program.replace(/\.\w+$/, '.txt'), printed.trimEnd());
}

const options = { cwd: scratchFolder({}, whenDone), env: {}, whenDone };
const server = start(process.execPath, [petri, 'serve', '--port', '0'], options);
const [, url] = await server.prints(/(http:\S+)\n/);
writeTranscript('server.jsonl', await converse(url));

const browser = await chromium.launch(LAUNCH_OPTIONS);
const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
const { file, ...shown } = await useApp(await context.newPage(), url);
const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
write('browser.json', JSON.stringify({ ...shown, localStorage, indexedDB }));
write('worlds.json', file.trim());
await browser.close();
server.child.kill();
