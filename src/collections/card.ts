// What Patterns shows of a collection's pattern, and finds it by, without reading its cells.

import * as v from 'valibot';
import { boundsOf, populationOf } from '../core/cells/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import { liveCellsOf } from '../core/rules/convert-cells.ts';
import { nameOfRule } from '../core/rules/named-rules.ts';
import type { Infer } from '../core/schema.ts';
import { withoutEnding } from '../formats/file-names.ts';
import { termsOf, type Terms } from '../library/word-search.ts';

const COUNT = v.pipe(v.string(), v.digits());

export const CARD = v.object({
  /** Its file, within the collection. */
  path: v.string(),
  name: v.string(),
  author: v.optional(v.string()),
  /** The start of its comments, as running text. */
  about: v.string(),
  /** The rule's notation. */
  rule: v.string(),
  width: COUNT,
  height: COUNT,
  population: COUNT,
});
export type Card = Infer<typeof CARD>;

/** In characters. Some comments are essays, and every card is held in memory. */
const LONGEST = { label: 200, about: 4000 };

const ADDRESS = /(?:https?:\/\/|www\.|conwaylife\.com\/)\S+/g;
const WIKI_ARTICLE = /conwaylife\.com\/wiki\/(?:index\.php\?title=)?([^\s#&]+)/;

export function cardOf(pattern: Pattern, path: string): Card {
  const { width, height } = boundsOf(pattern.cells);
  const fileName = withoutEnding(path.slice(path.lastIndexOf('/') + 1));
  // Half of LifeWiki's files give their own file's name as the pattern's.
  const name = withoutEnding(pattern.name ?? '') || fileName || path;
  return {
    path,
    name: name.slice(0, LONGEST.label),
    ...(pattern.author && { author: pattern.author.slice(0, LONGEST.label) }),
    about: aboutOf(withoutTitle(pattern.comments, name)),
    rule: pattern.rule.notation,
    width: String(width),
    height: String(height),
    population: String(populationOf(liveCellsOf(pattern))),
  };
}

/** Golly's comments often begin with the name on a line of its own, which would run into the next. */
function withoutTitle(comments: readonly string[], name: string): readonly string[] {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const isTitle = comments.length > 1 && letters(withoutEnding(comments[0]!)) === letters(name);
  return isTitle ? comments.slice(1) : comments;
}

/** Addresses are left out. Where there is nothing else, the article that one names says what it is. */
function aboutOf(comments: readonly string[]): string {
  const text = comments.join(' ').slice(0, LONGEST.about);
  const prose = text.replace(ADDRESS, '').replace(/\s+/g, ' ').trim();
  const article = WIKI_ARTICLE.exec(text)?.[1]?.replaceAll('_', ' ');
  return prose || (article ?? '').replace(/%([2-7][\dA-F])/gi, (_, code) => fromHex(code));
}

const fromHex = (code: string): string => String.fromCharCode(parseInt(code, 16));

/** Its folders count among its facts, so that "breeders" finds all of Golly's. */
export function termsOfCard({ path, name, author, about, rule }: Card): Terms {
  const facts = [author, nameOfRule(rule), rule, ...withoutEnding(path).split('/')];
  // A comment runs its words together with brackets and slashes, but c/4 is one word.
  const words = `${about} ${about.replace(/[/().:]/g, ' ')}`;
  return termsOf([name], facts.join(' '), words);
}
