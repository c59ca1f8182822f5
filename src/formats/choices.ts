import { hasCells } from '../core/cells/cells.ts';
import { FormatError, LimitError, PetriError, placedMessage } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { loadTable } from './contents.ts';
import { patternsOf } from './excerpts.ts';
import type { Contents, Excerpt, RuleFile } from './format.ts';
import { readExcerpt } from './readers.ts';
import { findRuleFile } from './rule-file/find-rule-file.ts';

/** One of the patterns in a file or a post, or why it cannot be read. */
export type Choice = Readable | { readonly pattern?: undefined; readonly refusal: string };

export interface Readable {
  readonly pattern: Pattern;
  readonly warnings: readonly string[];
}

const MOST_CHOICES = 1000;

/**
 * What the app can offer of a file or of text. Patterns with no live cell are left out.
 *
 * @param lookUp finds a rule file that did not come with them.
 * @throws a `PetriError` unless at least one can be read.
 */
export async function choicesIn(
  contents: Contents,
  lookUp: (name: string) => Promise<RuleFile | undefined>,
): Promise<Choice[]> {
  const excerpts = patternsOf(contents);
  if (excerpts.length > MOST_CHOICES) {
    throw new LimitError(`it has more than the limit of ${grouped(MOST_CHOICES)} patterns`);
  }
  const errors: PetriError[] = [];
  const choices: Choice[] = [];
  // So that a table which takes long to refuse is refused once.
  const tables = new Map<string, Promise<TableRule>>();
  for (const excerpt of excerpts) {
    try {
      const ruleFile = await findRuleFile(excerpt, lookUp);
      if (ruleFile && !tables.has(ruleFile.text)) tables.set(ruleFile.text, loadTable(ruleFile));
      const table = ruleFile && (await tables.get(ruleFile.text));
      const { pattern, warnings } = readExcerpt({ ...excerpt, table });
      if (hasCells(pattern.cells)) {
        choices.push({ pattern: namedAfterEntry(pattern, excerpt), warnings });
      }
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      errors.push(error);
      choices.push({
        refusal: error instanceof FormatError ? placedMessage(error) : error.message,
      });
    }
  }
  if (choices.length === errors.length) throw errors[0] ?? new FormatError('it has no live cells');
  return choices;
}

function namedAfterEntry(pattern: Pattern, { entry }: Excerpt): Pattern {
  return entry && !pattern.name ? { ...pattern, name: stemOf(entry.split('/').at(-1)!) } : pattern;
}

function stemOf(fileName: string): string {
  return fileName.replace(/(\.\w+){1,2}$/, '');
}

/** Gives the file's name to the patterns that have none, with their numbers if they are several. */
export function namedAfter(fileName: string | undefined, choices: readonly Choice[]): Choice[] {
  const stem = fileName && stemOf(fileName);
  return choices.map((choice, index) => {
    if (!choice.pattern || choice.pattern.name || !stem) return choice;
    const name = choices.length > 1 ? `${stem} ${index + 1}` : stem;
    return { ...choice, pattern: { ...choice.pattern, name } };
  });
}
