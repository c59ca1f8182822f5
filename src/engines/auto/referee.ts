// Decides which engine should run.
//
// The cost of tiles is easy to foresee: so much for each generation. HashLife's is not, since it
// starts slowly and may then become faster without limit. So HashLife gets an allowance, a share
// of what the job costs on tiles, and it runs until it has lost that much time against tiles.
// If it never pays off, the job has taken that share longer; if it does, it keeps running.

export type Contender = 'tiles' | 'hashlife';

/** Time to come counts for less than time spent, since most patterns calm down as they run. */
const SHARE_OF_SPENT = 0.1;
const SHARE_OF_FORESEEN = 0.04;

/** What is assumed for a block until tiles have been timed: as if all of it were active. */
const BLOCK_STEP_MS = 0.00003;
/** Moving a block from one engine to the other, and starting an engine. */
const BLOCK_MOVE_MS = 0.002;
const START_MS = 0.2;
/** A job that tiles finish sooner than this is not worth a trial. */
const SHORT_JOB_MS = 2;
/** What HashLife keeps of its gains for the next job: old success is no excuse for slowness now. */
const CARRIED_CREDIT_MS = 200;

export class Referee {
  /** What a generation costs on tiles. */
  private stepMs = 0;
  private moveMs = 0;
  private spentOnTilesMs = 0;
  /** How much longer HashLife has taken than tiles would have. */
  private lostMs = 0;

  /** The cells are new, and occupy so many blocks. */
  reset(blocks: number): void {
    this.spentOnTilesMs = this.lostMs = 0;
    this.stepMs = blocks * BLOCK_STEP_MS;
    this.moveMs = moveMsFor(blocks);
  }

  /** The blocks have been counted again. Under HashLife they may have far outgrown the last timing. */
  weigh(engine: Contender, blocks: number): void {
    if (engine === 'hashlife') this.stepMs *= Math.max(moveMsFor(blocks) / this.moveMs, 1);
    this.moveMs = Math.max(moveMsFor(blocks), engine === 'hashlife' ? this.moveMs : 0);
  }

  /** A run has reached its goal. */
  endJob(): void {
    this.lostMs = Math.max(this.lostMs, -CARRIED_CREDIT_MS);
  }

  record(engine: Contender, generations: number, ms: number): void {
    if (engine === 'hashlife') {
      this.lostMs += ms - generations * this.stepMs;
    } else if (generations > 0) {
      this.spentOnTilesMs += ms;
      this.stepMs = ms / generations;
    }
  }

  /** Time spent on moving is HashLife's to make up. */
  charge(ms: number): void {
    this.lostMs += ms;
  }

  /** Whether the other engine should take over, with so many generations to go. */
  wantsChange(engine: Contender, generations: number): boolean {
    const foreseenMs = generations * this.stepMs;
    const allowanceMs =
      SHARE_OF_SPENT * this.spentOnTilesMs + SHARE_OF_FORESEEN * foreseenMs - this.lostMs;
    if (engine === 'hashlife') return allowanceMs < 0;
    // A trial must be worth its two moves, and as long as all the failed ones before it.
    return foreseenMs > SHORT_JOB_MS && allowanceMs > Math.max(3 * this.moveMs, this.lostMs);
  }
}

function moveMsFor(blocks: number): number {
  return START_MS + blocks * BLOCK_MOVE_MS;
}
