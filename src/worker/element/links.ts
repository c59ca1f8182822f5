import { LimitError } from '../../core/errors.ts';
import type { Size } from '../../core/geometry/size.ts';
import type { Pattern } from '../../core/pattern.ts';
import { writePattern } from '../../formats/write.ts';
import { readFragment, writeFragment, type ScreenView } from '../../storage/share-link.ts';
import { parseRuleChange, withRuleChange } from '../../world/change-rule.ts';
import type { Opened } from './protocol.ts';

/** In characters. This link only goes from one tab to the next, and every browser takes that much. */
const LONGEST_FRAGMENT = 1_000_000;

export async function readLink(
  { fragment, rule }: { fragment: string; rule?: string },
  screen: Size,
): Promise<Opened & { pattern: Pattern }> {
  const { pattern, view, pace } = await readFragment(fragment, screen);
  const warnings: string[] = [];
  const change = rule ? parseRuleChange(rule) : {};
  return {
    pattern: withRuleChange(pattern, change, (each) => warnings.push(each)),
    view,
    pace,
    warnings,
  };
}

/** A world that is too large for a link of Share's goes as a file in a link, without its view. */
export function writeLink(pattern: Pattern, view: ScreenView): string {
  const fragment =
    writeFragment(pattern, view) ??
    `#rle=${encodeURIComponent(writePattern(pattern, 'macrocell'))}`;
  if (fragment.length > LONGEST_FRAGMENT) throw new LimitError('it is too large for a link');
  return fragment;
}
