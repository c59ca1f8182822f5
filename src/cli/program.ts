// Each command is a folder of commands/. Its command.ts has the options and the help, and imports
// the work only to run it, so that no command pays for another's imports.

import { createRequire } from 'node:module';
import { Command, type Option } from 'commander';
import { defineBanner } from './commands/banner/command.ts';
import { defineCensus } from './commands/census/command.ts';
import { defineIdentify } from './commands/identify/command.ts';
import { defineInfo } from './commands/info/command.ts';
import { definePatterns } from './commands/patterns/command.ts';
import { defineRender } from './commands/render/command.ts';
import { defineRun } from './commands/run/command.ts';
import { defineSearch } from './commands/search/command.ts';
import { defineServe } from './commands/serve/command.ts';
import { defineWatch } from './commands/watch/command.ts';
import { printMessage } from './io/messages.ts';

const manifest = createRequire(import.meta.url)('petri-life/package.json') as { version: string };

export function createProgram(): Command {
  const program = new Command('petri')
    .version(manifest.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: printOnOneLine })
    .hook('preSubcommand', refuseEarlyOptions);
  defineRun(program);
  defineInfo(program.command('info'));
  defineIdentify(program.command('identify'));
  defineCensus(program.command('census'));
  defineSearch(program.command('search'));
  defineWatch(program.command('watch'));
  definePatterns(program.command('patterns'));
  defineRender(program.command('render'));
  defineBanner(program.command('banner'));
  defineServe(program.command('serve'));
  return program;
}

function printOnOneLine(errorText: string): void {
  const message = errorText.replace(/^error: /, '').trim();
  printMessage(message.replaceAll('\n', ' '));
}

/** In `petri -c 4 info`, the count would go to a run that never happens. */
function refuseEarlyOptions(program: Command, command: Command): void {
  const isGiven = (option: Option): boolean =>
    program.getOptionValueSource(option.attributeName()) === 'cli';
  const early = program.options.find(isGiven);
  if (early) program.error(`put ${early.long} after "${command.name()}", not before it`);
}
