export interface Headcount {
  readonly generation: bigint;
  readonly population: bigint;
}

const SLOTS = 256n;

/** The fewest generations a slot, as a power of two, that let the slots cover `span`. */
export function spacingFor(span: bigint): bigint {
  return span < SLOTS ? 1n : 1n << BigInt((span / SLOTS).toString(2).length);
}

/** A slot keeps both, so that a sudden change is drawn as a cliff and not as a long slope. */
type Slot = readonly [first: Headcount, last: Headcount];

/** The population over time, in a fixed number of slots that widen as time goes on. */
export class PopulationLog {
  private slots: (Slot | undefined)[] = [];
  private spacing = 1n;

  constructor(private readonly start: bigint) {}

  /** In order of generation. */
  get headcounts(): Headcount[] {
    return [...new Set(this.slots.flatMap((slot) => slot ?? []))];
  }

  /** @param count is called only if the log has a use for it, and may decline. */
  note(generation: bigint, count: () => bigint | undefined): void {
    if (generation - this.start >= this.spacing * SLOTS) this.spread(this.headcounts, generation);
    const slot = this.slots[this.indexOf(generation)];
    if (slot && slot[0].generation <= generation && generation <= slot[1].generation) return;
    const population = count();
    if (population !== undefined) this.add({ generation, population });
  }

  /** A log of its own, of the time before `generation`. */
  before(generation: bigint): PopulationLog {
    const log = new PopulationLog(this.start);
    log.spread(
      this.headcounts.filter((headcount) => headcount.generation < generation),
      generation,
    );
    return log;
  }

  private spread(headcounts: readonly Headcount[], end: bigint): void {
    this.spacing = spacingFor(end - this.start);
    this.slots = [];
    for (const headcount of headcounts) this.add(headcount);
  }

  private add(headcount: Headcount): void {
    const index = this.indexOf(headcount.generation);
    const [first, last] = this.slots[index] ?? [headcount, headcount];
    this.slots[index] =
      headcount.generation < first.generation ? [headcount, last] : [first, headcount];
  }

  private indexOf(generation: bigint): number {
    return Number((generation - this.start) / this.spacing);
  }
}
