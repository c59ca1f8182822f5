export interface PopulationSample {
  readonly generation: bigint;
  readonly population: bigint;
}

const SLOTS = 256n;

/** The fewest generations a slot, as a power of two, that let the slots cover `span`. */
export function spacingFor(span: bigint): bigint {
  return span < SLOTS ? 1n : 1n << BigInt((span / SLOTS).toString(2).length);
}

/** A slot keeps both, so that a sudden change is drawn as a cliff and not as a long slope. */
type Slot = readonly [first: PopulationSample, last: PopulationSample];

/** The population over time, in a fixed number of slots that widen as time goes on. */
export class PopulationLog {
  private slots: (Slot | undefined)[] = [];
  private spacing = 1n;

  constructor(private readonly start: bigint) {}

  /** In order of generation. */
  get samples(): PopulationSample[] {
    return [...new Set(this.slots.flatMap((slot) => slot ?? []))];
  }

  /** @param count is called only if the log has a use for it, and may decline. */
  note(generation: bigint, count: () => bigint | undefined): void {
    if (generation - this.start >= this.spacing * SLOTS) this.spread(this.samples, generation);
    const slot = this.slots[this.indexOf(generation)];
    if (slot && slot[0].generation <= generation && generation <= slot[1].generation) return;
    const population = count();
    if (population !== undefined) this.add({ generation, population });
  }

  /** A log of its own, of the time before `generation`. */
  before(generation: bigint): PopulationLog {
    const log = new PopulationLog(this.start);
    log.spread(
      this.samples.filter((sample) => sample.generation < generation),
      generation,
    );
    return log;
  }

  private spread(samples: readonly PopulationSample[], end: bigint): void {
    this.spacing = spacingFor(end - this.start);
    this.slots = [];
    for (const sample of samples) this.add(sample);
  }

  private add(sample: PopulationSample): void {
    const index = this.indexOf(sample.generation);
    const [first, last] = this.slots[index] ?? [sample, sample];
    this.slots[index] = sample.generation < first.generation ? [sample, last] : [first, sample];
  }

  private indexOf(generation: bigint): number {
    return Number((generation - this.start) / this.spacing);
  }
}
