import type { Haul } from './haul.ts';
import { byOutcome, longestOf, SOUP_OUTCOMES, type LongLife, type Tally } from './tally.ts';

const MOST_UNSETTLED = 5;

/** Names one soup, in any rule. */
export interface SoupId extends Pick<Tally, 'seed' | 'symmetry'> {
  readonly soup: number;
}

/** A kind of object that has turned up. */
export interface Find {
  readonly apgcode: string;
  readonly name?: string;
  readonly count: number;
  /** In milliseconds since 1970. */
  readonly firstSeen: number;
  /** A soup that leaves one. */
  readonly sample: SoupId;
}

/** All that has been found in one rule. Adding a haul costs that haul's size, not the guide's. */
export class FieldGuide {
  soups = 0;
  readonly outcomes = byOutcome(() => 0);
  readonly finds = new Map<string, Find>();
  /** The longest life first. */
  longest: (LongLife & SoupId)[] = [];
  /** Some soups that were still changing when the search gave up on them. */
  unsettled: SoupId[] = [];

  constructor(hauls: readonly Haul[] = []) {
    for (const haul of hauls) this.add(haul);
  }

  get newest(): Find | undefined {
    let newest: Find | undefined;
    for (const find of this.finds.values()) {
      if (find.firstSeen >= (newest?.firstSeen ?? 0)) newest = find;
    }
    return newest;
  }

  /** @returns the kinds that are new, the commonest first. */
  add({ tally, firstSeen: dates }: Haul): Find[] {
    const { seed, symmetry } = tally;
    const idOf = (soup: number): SoupId => ({ seed, symmetry, soup });
    this.soups += tally.soups;
    for (const outcome of SOUP_OUTCOMES) this.outcomes[outcome] += tally.outcomes[outcome].count;
    const lives = tally.longest.map((life) => ({ ...life, ...idOf(life.soup) }));
    this.longest = longestOf([...this.longest, ...lives]);
    const unsettled = [...this.unsettled, ...tally.outcomes.unsettled.samples.map(idOf)];
    this.unsettled = unsettled.slice(0, MOST_UNSETTLED);

    const fresh: Find[] = [];
    for (const { apgcode, name, count, samples } of tally.objects) {
      const known = this.finds.get(apgcode);
      const seen = { firstSeen: dates[apgcode]!, sample: idOf(samples[0]!) };
      const { firstSeen, sample } = known && known.firstSeen <= seen.firstSeen ? known : seen;
      const find = {
        apgcode,
        name: known?.name ?? name ?? undefined,
        count: count + (known?.count ?? 0),
        firstSeen,
        sample,
      };
      this.finds.set(apgcode, find);
      if (!known) fresh.push(find);
    }
    return fresh;
  }
}
