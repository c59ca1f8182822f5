import { nameOfRule } from '../../../core/rules/named-rules.ts';
import { factsOf } from '../../../library/facts.ts';
import { searchLibrary } from '../../../library/search.ts';
import { EXIT, CliError } from '../../io/cli-error.ts';
import { inColumns } from '../../io/columns.ts';

export function patterns(words: readonly string[], { json }: { json?: boolean }): void {
  const query = words.join(' ');
  const entries = searchLibrary(query);
  if (entries.length === 0) throw new CliError(EXIT.noInput, `no pattern matches "${query}"`);

  const rows = entries.map((entry) => [entry.id, nameOfRule(entry.rule)!, factsOf(entry)]);
  const lines = json ? entries.map((entry) => JSON.stringify(entry)) : inColumns(rows);
  process.stdout.write(`${lines.join('\n')}\n`);
}
