#!/usr/bin/env node
import { CommanderError } from 'commander';
import { withDoubleDashes } from './commands/serve/options.ts';
import { systemMessageOf, EXIT, cliErrorOf } from './io/cli-error.ts';
import { printMessage } from './io/messages.ts';
import { createProgram } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen all that it wants.
  if (error.code === 'EPIPE') process.exit();
  printMessage(`cannot write the output: ${systemMessageOf(error)}`);
  process.exit(EXIT.cannotWrite);
});

// With nowhere to complain, the exit status must still tell what happened.
process.stderr.on('error', () => {});

createProgram()
  .parseAsync(withDoubleDashes(process.argv.slice(2)), { from: 'user' })
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
      return;
    }
    if (process.env.PETRI_DEBUG) console.error(error);
    const failure = cliErrorOf(error);
    printMessage(failure.report);
    process.exitCode = failure.status;
  });
