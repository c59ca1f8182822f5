import type { Command } from 'commander';

/** @param examples each command line, with what it is for. */
export function addExamples(command: Command, examples: Record<string, string>): void {
  const width = Math.max(...Object.keys(examples).map((line) => line.length));
  const lines = Object.entries(examples).map(([line, why]) => `  ${line.padEnd(width)}  # ${why}`);
  command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
