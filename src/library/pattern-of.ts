import { centred } from '../core/cells/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import { readRle } from '../formats/rle.ts';
import type { LibraryEntry } from './entry.ts';

export type PatternSource = Pick<LibraryEntry, 'name' | 'discoverer' | 'about' | 'rule' | 'rle'>;

/** The entry as an unbounded world of its own rule, with 0,0 in its middle. */
export function patternOf({ name, discoverer, about, rule, rle }: PatternSource): Pattern {
  const pattern = readRle(`x = 0, y = 0, rule = ${rule}\n${rle}`, () => {});
  return { ...pattern, name, author: discoverer, comments: [about], cells: centred(pattern.cells) };
}
