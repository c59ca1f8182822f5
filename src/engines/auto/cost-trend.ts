/** From one stretch to the next, the cost of a generation changes by more or less than this share. */
const CHANGING = 0.05;
const STEADY = 0.003;

/**
 * Tells from what tiles spend when a pattern has settled. Ash and spaceships cost the same in every
 * long stretch of generations, and chaos does not.
 */
export class CostTrend {
  private effort = 0;
  private generations = 0;
  /** In the last whole stretch. */
  private perGeneration = NaN;

  /** @param hasChanged whether to take the first steady cost as news. */
  constructor(private hasChanged: boolean) {}

  /**
   * Says whether the cost has just become steady, after changing.
   *
   * @param stretch the effort over which it is averaged.
   */
  settles(generations: number, effort: number, stretch: number): boolean {
    this.effort += effort;
    this.generations += generations;
    if (this.effort < stretch) return false;
    const perGeneration = this.effort / this.generations;
    const change = Math.abs(perGeneration / this.perGeneration - 1);
    this.perGeneration = perGeneration;
    this.effort = this.generations = 0;
    const settles = this.hasChanged && change < STEADY;
    this.hasChanged = change > CHANGING || (this.hasChanged && !settles);
    return settles;
  }
}
