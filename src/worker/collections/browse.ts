// Lists, previews and reads the patterns of a stored collection.

import { termsOfCard } from '../../collections/card.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { TableRule } from '../../core/rules/rule.ts';
import type { EnginesFor } from '../../engines/engines.ts';
import { textOfFile } from '../../formats/contents.ts';
import { readExcerpt } from '../../formats/readers.ts';
import { readRle } from '../../formats/rle.ts';
import { stillOf, type PreviewAnimation } from '../../library/preview-animation.ts';
import { readCards, readSavedPattern } from '../../storage/collection-store.ts';
import { decodeTable, prepareToDecode } from '../../storage/rule-decoder.ts';
import { runPreviewIfRepeating } from '../preview-engine.ts';
import type { ListedCard } from './protocol.ts';

/** In characters: about three lines on a phone. */
const ABOUT_SHOWN = 100;

const byName = new Intl.Collator('en', { numeric: true });

/** The last that was compiled. Neighbours in a list tend to share it. */
let table: TableRule | undefined;

/** Names that begin with a letter come first: LifeWiki has a thousand such as `104P177`. */
export async function listCards(id: string): Promise<ListedCard[]> {
  const isCode = ({ name }: ListedCard): number => Number(!/^\p{L}/u.test(name));
  return (await readCards(id))
    .map((card, index) => ({ ...card, index, about: start(card.about), terms: termsOfCard(card) }))
    .sort((a, b) => isCode(a) - isCode(b) || byName.compare(a.name, b.name));
}

function start(about: string): string {
  if (about.length <= ABOUT_SHOWN) return about;
  return `${about.slice(0, ABOUT_SHOWN).replace(/[.,;:]? \S*$/, '')}…`;
}

export async function patternAt(id: string, index: number): Promise<Pattern> {
  return patternOf(await readSavedPattern(id, index));
}

export async function previewAt(
  id: string,
  index: number,
  enginesFor: EnginesFor,
): Promise<PreviewAnimation> {
  const saved = await readSavedPattern(id, index);
  if (saved.miniature) return stillOf(readRle(saved.miniature, () => {}));
  const pattern = await patternOf(saved);
  // A step of any other kind of rule may take long.
  if (pattern.rule.kind !== 'life-like') return stillOf(pattern);
  return runPreviewIfRepeating(await enginesFor([pattern.rule]), pattern);
}

async function patternOf(saved: Awaited<ReturnType<typeof readSavedPattern>>): Promise<Pattern> {
  const { format, packed, ruleSource } = saved;
  if (ruleSource && ruleSource !== table?.source) {
    await prepareToDecode(ruleSource);
    table = decodeTable(ruleSource);
  }
  const text = await textOfFile(packed);
  return readExcerpt({ text, format, linesBefore: 0, table: ruleSource ? table : undefined })
    .pattern;
}
