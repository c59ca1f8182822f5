// Decides which engine should run.
//
// The cost of tiles is easy to foresee: so much for each generation. HashLife's is not, since it
// starts slowly and may then become faster without limit. So HashLife gets an allowance, a share
// of what the job would cost on tiles, and it runs until it has lost that much time against tiles.
// If it never pays off, the job has taken that share longer; if it does, it keeps running.

export type Contender = 'tiles' | 'hashlife';

const ALLOWANCE = 0.15;
/** What is assumed for a block until tiles have been timed: as if all of it were active. */
const BLOCK_STEP_MS = 0.00003;
/** Moving a block from one engine to the other, and starting an engine. */
const BLOCK_MOVE_MS = 0.002;
const START_MS = 0.25;
/** Gains count only up to this, so that an old success does not excuse a present slowness. */
const MAX_CREDIT_MS = 200;

export class Referee {
  /** What a generation costs on tiles. */
  private stepMs = 0;
  private moveMs = 0;
  private spentOnTilesMs = 0;
  /** How much longer HashLife has taken than tiles would have. */
  private lostMs = 0;

  /** Call it when the cells are new, with how many blocks they occupy. */
  reset(blocks: number): void {
    this.spentOnTilesMs = this.lostMs = 0;
    this.stepMs = blocks * BLOCK_STEP_MS;
    this.weigh(blocks);
  }

  /** Call it whenever the blocks have been counted. */
  weigh(blocks: number): void {
    this.moveMs = START_MS + blocks * BLOCK_MOVE_MS;
  }

  /** While HashLife runs, the pattern may grow far beyond what tiles were timed on. */
  reconsider(blocks: number): void {
    const growth = (START_MS + blocks * BLOCK_MOVE_MS) / this.moveMs;
    if (growth > 2) this.stepMs *= growth;
    if (growth > 2) this.weigh(blocks);
  }

  record(engine: Contender, generations: number, ms: number): void {
    if (engine === 'hashlife') {
      this.lostMs = Math.max(this.lostMs + ms - generations * this.stepMs, -MAX_CREDIT_MS);
    } else if (generations > 0) {
      this.spentOnTilesMs += ms;
      this.stepMs = ms / generations;
    }
  }

  charge(ms: number): void {
    this.lostMs += ms;
  }

  /** How much more time HashLife may lose, with so many generations to go. */
  allowanceMs(generations: number): number {
    return ALLOWANCE * (this.spentOnTilesMs + generations * this.stepMs) - this.lostMs;
  }

  /** A trial must be worth the two moves, and as long as all the failed ones before it. */
  isTrialDue(generations: number): boolean {
    return this.allowanceMs(generations) > Math.max(4 * this.moveMs, this.lostMs);
  }
}
