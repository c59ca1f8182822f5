export interface Headcount {
  readonly generation: bigint;
  readonly population: bigint;
}

const SLOTS = 256n;

/** The fewest generations a slot, as a power of two, that let the slots cover `span`. */
export function spacingFor(span: bigint): bigint {
  return span < SLOTS ? 1n : 1n << BigInt((span / SLOTS).toString(2).length);
}

/** The population over time, in a fixed number of slots that widen as time goes on. */
export class PopulationLog {
  private slots: (Headcount | undefined)[] = [];
  private spacing = 1n;

  constructor(private readonly start: bigint) {}

  /** In order of generation. */
  get headcounts(): Headcount[] {
    return this.slots.filter((slot) => slot !== undefined);
  }

  /** @param count is called only if that generation's slot is still free, and may decline. */
  note(generation: bigint, count: () => bigint | undefined): void {
    if (generation - this.start >= this.spacing * SLOTS) this.spread(this.headcounts, generation);
    const slot = this.slotOf(generation);
    const population = this.slots[slot] ? undefined : count();
    if (population !== undefined) this.slots[slot] = { generation, population };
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
    for (const headcount of headcounts) this.slots[this.slotOf(headcount.generation)] ??= headcount;
  }

  private slotOf(generation: bigint): number {
    return Number((generation - this.start) / this.spacing);
  }
}
