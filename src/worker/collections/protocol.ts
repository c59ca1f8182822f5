import type { Card } from '../../collections/card.ts';
import type { GivenFile } from '../../collections/files.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { PreviewAnimation } from '../../library/preview-animation.ts';
import type { Terms } from '../../library/word-search.ts';
import type { Collection } from '../../storage/collection-format.ts';
import type { ImportOutcome } from '../../storage/collection-import.ts';

/** A card as the page holds it: only the start of its `about`, but the terms of all of it. */
export interface ListedCard extends Card {
  /** Its pattern's number in the collection. */
  readonly index: number;
  readonly terms: Terms;
}

/** What the page can ask of a collections worker. */
export interface CollectionRequests {
  /** How many patterns the files seem to hold, by their names. */
  count(files: readonly GivenFile[]): number;
  add(name: string, files: readonly GivenFile[]): ImportOutcome;
  /** Some of the cards in the order of their names. All at once would hold up the page. */
  cards(id: string, from: number, count: number): ListedCard[];
  preview(id: string, index: number): PreviewAnimation;
  pattern(id: string, index: number): Pattern;
}

export interface CollectionEvents {
  /** The collection that is being added, as far as it is stored. */
  progress: Collection;
}
