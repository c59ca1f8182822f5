import { counted, grouped } from '../../../core/phrases.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { LifeLikeRule } from '../../../core/rules/rule.ts';
import type { FieldGuide, Find, SoupId } from '../../../search/field-guide.ts';
import { familiarName } from '../../../search/well-known.ts';

export function formatRule(notation: string): string {
  return nameOfRule(notation) ?? notation;
}

export function titleOf(
  { apgcode, name }: Pick<Find, 'apgcode' | 'name'>,
  rule: LifeLikeRule,
): string {
  return name ?? familiarName(apgcode, rule) ?? apgcode;
}

/** Such as `6.8 a soup` or `1 in 600`. Two figures, as more would only flicker. */
export function formatRarity(count: number, soups: number): string {
  const rounded = (ratio: number): string => grouped(Number(ratio.toPrecision(2)));
  if (count === 1) return 'Only once';
  return 2 * count >= soups ? `${rounded(count / soups)} a soup` : `1 in ${rounded(soups / count)}`;
}

/** The time of day for today, and otherwise the date. */
export function formatSeen(time: number, now = new Date()): string {
  const seen = new Date(time);
  if (seen.toDateString() === now.toDateString()) {
    return seen.toLocaleTimeString(undefined, { timeStyle: 'short' });
  }
  const year = seen.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return seen.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year });
}

/** As Catagolue names it. */
export function formatSoup({ seed, soup }: SoupId): string {
  return `${seed}${soup}`;
}

const OUTCOME_WORDS = {
  settled: 'settled',
  died: 'died out',
  grew: 'grew steadily',
  exploded: 'exploded',
  unsettled: 'never settled',
};

/** Such as `Of 200 soups, 198 settled and 2 died out.` */
export function formatOutcomes({ soups, outcomes }: FieldGuide): string {
  const parts = Object.entries(OUTCOME_WORDS)
    .map(([outcome, words]) => [outcomes[outcome as keyof typeof outcomes], words] as const)
    .filter(([count]) => count > 0)
    .sort(([a], [b]) => b - a)
    .map(([count, words]) => `${count === soups && count > 1 ? 'all' : grouped(count)} ${words}`);
  return `Of ${counted(soups, 'soup')}, ${new Intl.ListFormat('en-GB').format(parts)}.`;
}
