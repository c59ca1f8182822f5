import { boundsOf, populationOf } from '../../../core/cells/cells.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { liveCellsOf } from '../../../core/rules/convert-cells.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import { LIFE } from '../../../core/rules/rule-notation.ts';
import type { Claims, LibraryEntry } from '../../../library/entry.ts';
import { creditOf, factsOf } from '../../../library/facts.ts';
import { patternOf } from '../../../library/library.ts';
import type { OwnStamp } from '../../../storage/own-stamps.ts';
import { formatCount } from '../../shared/wording.ts';

/** An entry of the library or a stamp of the user's own, as the library sheet lists it. */
export interface Listing {
  readonly key: string;
  readonly name: string;
  readonly facts: string;
  readonly about: string;
  readonly credit?: string;
  readonly claims: Claims;
  pattern(): Pattern;
  remove?(): unknown;
}

export function listingOfEntry(entry: LibraryEntry, worldRule: string): Listing {
  const { id, name, about, claims, rule } = entry;
  const [facts, credit] = [withRule(factsOf(entry), rule, worldRule), creditOf(entry)];
  return { key: id, name, facts, about, credit, claims, pattern: () => patternOf(entry) };
}

export function listingOfStamp({ id, pattern }: OwnStamp, worldRule: string): Listing {
  const { name = '', cells, rule } = pattern;
  const { width, height } = boundsOf(cells);
  const facts = withRule('My stamp', rule.notation, worldRule);
  const size = [width, height].map(formatCount).join(' × ');
  const about = `${size}, population ${formatCount(populationOf(liveCellsOf(pattern)))}`;
  return { key: `own ${id}`, name, facts, about, claims: {}, pattern: () => pattern };
}

/** Life goes without saying, unless the world runs something else. */
function withRule(facts: string, rule: string, worldRule: string): string {
  const obvious = rule === LIFE.notation && rule === worldRule;
  return obvious ? facts : `${facts}, in ${nameOfRule(rule) ?? rule}`;
}
