import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { FormatError } from '../core/errors.ts';
import { builtInTable } from '../core/rules/built-in/built-in-tables.ts';
import { checkRuleFileSize, decodeText } from '../formats/decode.ts';
import type { RuleFile } from '../formats/format.ts';
import { definesRule, RULE_EXTENSIONS } from '../formats/rule-file/find-rule-file.ts';

/**
 * The first file in these folders that defines the rule. The name comes from a stranger's pattern, so
 * it is only compared with what a folder lists, and never made into a path.
 */
export function ruleFileIn(folders: readonly string[], name: string): RuleFile | undefined {
  let withoutDefinition: RuleFile | undefined;
  for (const folder of folders) {
    for (const entry of entriesFor(name, folder)) {
      const file = join(folder, entry);
      const text = textOf(file);
      if (text === undefined) continue;
      const found = { name: entry.slice(0, -extname(entry).length), text, file };
      if (definesRule(text)) return found;
      withoutDefinition ??= found;
    }
  }
  // Reading it will say what it lacks.
  return builtInTable(name) ? undefined : withoutDefinition;
}

/** By the order of their extensions; those in another letter case come last. */
function entriesFor(name: string, folder: string): Set<string> {
  const wanted = RULE_EXTENSIONS.map((extension) => name + extension);
  const entries = listed(folder);
  const likeIt = (each: string): string[] =>
    entries.filter((entry) => entry.toLowerCase() === each.toLowerCase());
  return new Set([...wanted.filter((each) => entries.includes(each)), ...wanted.flatMap(likeIt)]);
}

function listed(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Nothing for a folder, or for a pipe or a device, which might never end. */
function textOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  checkRuleFileSize(stats.size, file);
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new FormatError(`${file} cannot be read: ${(error as NodeJS.ErrnoException).code}`);
  }
}
