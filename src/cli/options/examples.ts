import type { Command } from 'commander';
import { inColumns } from '../io/columns.ts';

/** @param examples each command line, with what it is for. */
export function addExamples(command: Command, examples: Record<string, string>): void {
  const lines = inColumns(Object.entries(examples).map(([line, why]) => ['', line, `# ${why}`]));
  command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
