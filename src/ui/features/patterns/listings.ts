import { boundsOf, populationOf } from '../../../core/cells/cells.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { liveCellsOf } from '../../../core/rules/convert-cells.ts';
import { LIFE } from '../../../core/rules/life.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { EntryKind, LibraryEntry } from '../../../library/entry.ts';
import { creditOf, factsOf } from '../../../library/facts.ts';
import { patternOf } from '../../../library/library.ts';
import { stillOf, type PreviewAnimation } from '../../../library/preview-animation.ts';
import { termsOfEntry } from '../../../library/search.ts';
import { termsOf, type Searchable } from '../../../library/word-search.ts';
import type { OwnStamp } from '../../../storage/own-stamps.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { formatCount } from '../../shared/wording.ts';

/** What a chip of the sheet picks out. */
export type Group = EntryKind | 'mine' | `collection ${string}`;

/** A pattern as the sheet lists it: an entry of the library, a stamp, or one of a collection. */
export interface Listing extends Searchable {
  readonly key: string;
  readonly group: Group;
  readonly name: string;
  /** The rule's notation. */
  readonly rule: string;
  /** Worked out only for the rows that are drawn. */
  words(): { readonly facts: string; readonly about: string; readonly credit?: string };
  preview(): PreviewAnimation | Promise<PreviewAnimation>;
  pattern(): Pattern | Promise<Pattern>;
  remove?(): unknown;
}

export function listingOfEntry(entry: LibraryEntry, board: AppBoard): Listing {
  const { id, kind, name, about, claims, rule } = entry;
  return {
    key: id,
    group: kind,
    name,
    rule,
    terms: termsOfEntry(entry),
    words: () => ({ facts: factsOf(entry), about, credit: creditOf(entry) }),
    preview: () => board.bridge.call('previewAnimation', patternOf(entry), claims),
    pattern: () => patternOf(entry),
  };
}

export function listingOfStamp({ id, pattern }: OwnStamp): Listing {
  const { name = '', cells, rule } = pattern;
  const { width, height } = boundsOf(cells);
  return {
    key: `own ${id}`,
    group: 'mine',
    name,
    rule: rule.notation,
    terms: termsOf([name], ''),
    words: () => ({
      facts: 'My stamp',
      about: formatSize(width, height, populationOf(liveCellsOf(pattern))),
    }),
    preview: () => stillOf(pattern),
    pattern: () => pattern,
  };
}

export function formatSize(width: bigint, height: bigint, population: bigint): string {
  return `${formatCount(width)} × ${formatCount(height)}, population ${formatCount(population)}`;
}

/** Life goes without saying, unless the world runs something else. */
export function withRule(facts: string, rule: string, worldRule: string): string {
  const obvious = rule === LIFE.notation && rule === worldRule;
  return obvious ? facts : `${facts}, in ${nameOfRule(rule) ?? rule}`;
}
