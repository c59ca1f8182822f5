// Soups as Catagolue defines them, so that a seed and a number name the same soup here and there:
// the 256 bits of SHA-256(seed + number), in rows, with the highest bit of each byte on the left.

import { sha256 } from '@noble/hashes/sha2.js';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { Rule } from '../core/rules/rule.ts';
import { SOUP_LAYOUTS, type SoupSymmetry } from './symmetries.ts';

/** Which soups a search goes through, and in which rule. */
export interface SoupSource {
  readonly rule: Rule;
  readonly seed: string;
  readonly symmetry: SoupSymmetry;
}

const BITS = 256;
const encoder = new TextEncoder();

/** Visits the live cells of a soup; one on an axis may come more than once. */
export function visitSoup(
  { seed, symmetry }: SoupSource,
  soup: number,
  visit: (x: number, y: number) => void,
): void {
  const digest = sha256(encoder.encode(`${seed}${soup}`));
  const { width, place } = SOUP_LAYOUTS[symmetry];
  for (let bit = 0; bit < BITS; bit++) {
    if (digest[bit >> 3]! & (0x80 >> (bit & 7))) place(bit % width, Math.floor(bit / width), visit);
  }
}

export function soupPattern(source: SoupSource, soup: number): Pattern {
  const builder = new CellsBuilder();
  visitSoup(source, soup, (x, y) => builder.set(x, y));
  const name = `${source.symmetry} soup ${source.seed}${soup}`;
  return createPattern({ rule: source.rule, cells: builder.build(), name });
}
