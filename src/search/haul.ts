import { addTallies, commonestFirst, longestOf, type Tally } from './tally.ts';

/** What the soups of one seed have given, and when. A field guide is the sum of a rule's hauls. */
export interface Haul {
  readonly tally: Tally;
  /** For each apgcode of the tally, in milliseconds since 1970. */
  readonly firstSeen: Readonly<Record<string, number>>;
}

export function haulOf(tally: Tally, now: number): Haul {
  const dates = tally.objects.map(({ apgcode }) => [apgcode, now]);
  return { tally, firstSeen: Object.fromEntries(dates) };
}

/** Equal for the hauls that can be joined. */
export function keyOfHaul({ tally: { rule, seed, symmetry } }: Haul): string {
  return `${rule} ${symmetry} ${seed}`;
}

/** Counts no soup twice, so joining the same haul again changes nothing. */
export function joinHauls(a: Haul, b: Haul): Haul {
  const firstSeen = { ...a.firstSeen };
  for (const [apgcode, seen] of Object.entries(b.firstSeen)) {
    firstSeen[apgcode] = Math.min(seen, firstSeen[apgcode] ?? seen);
  }
  const join = overlap(a.tally, b.tally) ? largerOf : addTallies;
  return { tally: join(a.tally, b.tally), firstSeen };
}

/** One haul for each rule and seed among them. */
export function joinBySeed(hauls: readonly Haul[]): Haul[] {
  const joined = new Map<string, Haul>();
  for (const haul of hauls) {
    const before = joined.get(keyOfHaul(haul));
    joined.set(keyOfHaul(haul), before ? joinHauls(before, haul) : haul);
  }
  return [...joined.values()];
}

function overlap(a: Tally, b: Tally): boolean {
  return a.ranges.some(({ from, count }) =>
    b.ranges.some((other) => from < other.from + other.count && other.from < from + count),
  );
}

/** One is nearly always an earlier copy of the other. If not, no find of the smaller is lost. */
function largerOf(a: Tally, b: Tally): Tally {
  const objects = new Map(a.objects.map((object) => [object.apgcode, object]));
  for (const object of b.objects) {
    if (object.count > (objects.get(object.apgcode)?.count ?? 0)) {
      objects.set(object.apgcode, object);
    }
  }
  const lives = new Map([...a.longest, ...b.longest].map((life) => [life.soup, life]));
  return {
    ...(b.soups > a.soups ? b : a),
    objects: commonestFirst([...objects.values()]),
    longest: longestOf([...lives.values()]),
  };
}
