import type { FieldGuide, Find } from './field-guide.ts';
import { wellKnownIn } from './well-known.ts';

/** The first letters of the codes of each group. */
const PREFIXES = {
  all: /^/,
  still: /^(?:x|ov_)s/,
  oscillators: /^(?:x|ov_)p/,
  ships: /^(?:x|ov_)q/,
  growth: /^yl/,
};

export type FindGroup = keyof typeof PREFIXES;

const ORDERS = {
  found: (a: Find, b: Find) => a.firstSeen - b.firstSeen,
  newest: (a: Find, b: Find) => b.firstSeen - a.firstSeen,
  rarest: (a: Find, b: Find) => a.count - b.count || b.firstSeen - a.firstSeen,
};

export type FindOrder = keyof typeof ORDERS;

export function isInGroup(apgcode: string, group: FindGroup): boolean {
  return PREFIXES[group].test(apgcode);
}

/**
 * The codes that a guide lists. In the order `found`, the rule's well-known objects come first,
 * found or not, and a new kind goes to the end: so nothing moves under a finger.
 */
export function listCodes(
  { finds }: FieldGuide,
  rule: string,
  group: FindGroup,
  order: FindOrder,
): string[] {
  const found = [...finds.values()].sort(ORDERS[order]).map(({ apgcode }) => apgcode);
  const awaited = order === 'found' ? wellKnownIn(rule).keys() : [];
  return [...new Set([...awaited, ...found])].filter((apgcode) => isInGroup(apgcode, group));
}
