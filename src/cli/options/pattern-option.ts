import type { Command } from 'commander';

/** A path that begins so names an entry of the library, as `-` names stdin. */
export const LIBRARY_PREFIX = 'pattern:';

/** Adds `--pattern`, which a command's action then finds among its files. */
export function addPatternOption(command: Command): void {
  command.option('-p, --pattern <name>', 'in place of a file: a name from "petri patterns"');
  command.hook('preAction', (_, acting) => {
    const { pattern } = acting.opts<{ pattern?: string }>();
    if (acting !== command || pattern === undefined) return;
    if (command.args.length > 0) command.error('give either a file or --pattern, not both');
    const path = LIBRARY_PREFIX + pattern;
    command.processedArgs[0] = command.registeredArguments[0]!.variadic ? [path] : path;
  });
}
