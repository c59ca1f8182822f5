// Each command is two files of one name. That in syntax/ has its options and its help. That in
// commands/ does the work, and is loaded only to run, so no command pays for another's imports.

import { createRequire } from 'node:module';
import { Command, type Option } from 'commander';
import { tell } from './messages.ts';
import { defineCensus } from './syntax/census.ts';
import { defineIdentify } from './syntax/identify.ts';
import { defineInfo } from './syntax/info.ts';
import { definePatterns } from './syntax/patterns.ts';
import { defineRender } from './syntax/render.ts';
import { defineRun } from './syntax/run.ts';
import { defineServe } from './syntax/serve.ts';
import { defineWatch } from './syntax/watch.ts';

const manifest = createRequire(import.meta.url)('petri-life/package.json') as { version: string };

export function createProgram(): Command {
  const program = new Command('petri')
    .version(manifest.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: tellOnOneLine })
    .hook('preSubcommand', refuseEarlyOptions);
  defineRun(program);
  defineInfo(program.command('info'));
  defineIdentify(program.command('identify'));
  defineCensus(program.command('census'));
  defineWatch(program.command('watch'));
  definePatterns(program.command('patterns'));
  defineRender(program.command('render'));
  defineServe(program.command('serve'));
  return program;
}

function tellOnOneLine(complaint: string): void {
  const message = complaint.replace(/^error: /, '').trim();
  tell(message.replaceAll('\n', ' '));
}

/** In `petri -c 4 info`, the count would go to a run that never happens. */
function refuseEarlyOptions(program: Command, command: Command): void {
  const isGiven = (option: Option): boolean =>
    program.getOptionValueSource(option.attributeName()) === 'cli';
  const early = program.options.find(isGiven);
  if (early) program.error(`put ${early.long} after "${command.name()}", not before it`);
}
