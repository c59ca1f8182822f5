import type { HashLifeExports } from './exports.ts';

/**
 * Tells the kernel how far each level hops. A level keeps its key for as long as the length of its
 * hop stays the same, and with the key its remembered results.
 */
export class HopPlan {
  private readonly hops: { readonly name: bigint; readonly key: number }[] = [];
  private lastKey = 0;

  constructor(private readonly kernel: HashLifeExports) {}

  /** `generations` is less than a leap of `rootLevel`. */
  prepare(generations: bigint, rootLevel: number, odd: boolean): void {
    const base = this.kernel.BASE_LEVEL.value;
    this.kernel.planBlockHop(Number(BigInt.asUintN(base - 2, generations)), Number(odd));
    for (let level = base; level <= rootLevel; level++) {
      const length = BigInt.asUintN(level - 2, generations);
      const name = odd ? -length : length;
      if (length && this.hops[level]?.name !== name) {
        this.hops[level] = { name, key: ++this.lastKey };
      }
      this.kernel.planHop(
        level,
        length ? this.hops[level]!.key : 0,
        length >> BigInt(level - 3) === 1n,
      );
    }
  }
}
