import type { Collection } from '../../../storage/collection-format.ts';
import type { ListedCard } from '../../../worker/collections/protocol.ts';
import { errorTextOf } from '../../shared/error-line.ts';
import { browser } from '../collections/worker.ts';
import { formatSize, type Listing } from './listings.ts';

const CARDS_AT_A_TIME = 1000;

/** By edition. They are kept while the page lives, so that Patterns opens at once the next time. */
let known = new Map<string, readonly Listing[]>();

/** The worker hands over one collection's cards at a time. */
let turn: Promise<unknown> = Promise.resolve();

const editionOf = ({ id, addedAt, patterns }: Collection): string => `${id} ${addedAt} ${patterns}`;

/** One that cannot be read does not keep the others out: `failure` is a sentence about it. */
export function listingsOfCollections(
  collections: readonly Collection[],
): Promise<{ listings: Listing[]; failure: string }> {
  const listed = turn.then(async () => {
    const current = new Map<string, readonly Listing[]>();
    let failure = '';
    for (const collection of collections) {
      const edition = editionOf(collection);
      const failed = await errorTextOf(`Could not read ${collection.name}`, async () =>
        current.set(edition, known.get(edition) ?? (await listingsOf(collection.id))),
      );
      failure ||= failed;
    }
    known = current;
    return { listings: [...current.values()].flat(), failure };
  });
  turn = listed;
  return listed;
}

async function listingsOf(id: string): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (;;) {
    const cards = await browser.ask('cards', id, listings.length, CARDS_AT_A_TIME);
    listings.push(...cards.map((card) => listingOfCard(id, card)));
    if (cards.length < CARDS_AT_A_TIME) return listings;
  }
}

function listingOfCard(id: string, card: ListedCard): Listing {
  const { index, name, author, about, rule, terms, width, height, population } = card;
  return {
    key: `${id} ${index}`,
    group: `collection ${id}`,
    name,
    rule,
    terms,
    words: () => ({
      facts: formatSize(BigInt(width), BigInt(height), BigInt(population)),
      about,
      credit: author,
    }),
    preview: () => browser.ask('preview', id, index),
    pattern: async () => ({ ...(await browser.ask('pattern', id, index)), name }),
  };
}
