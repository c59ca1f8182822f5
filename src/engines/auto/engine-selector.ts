// Decides which engine should run. All amounts are effort: see effort.ts.
//
// The cost of tiles is easy to foresee: so much for each generation. HashLife's is not, since it
// starts slowly and may then become faster without limit. So HashLife gets an allowance, a share
// of what the job costs on tiles, and it runs until it has lost that much against tiles. If it
// never pays off, the job has taken that share longer; if it does, it keeps running.
//
// HashLife is at its worst on chaos and at its best on what chaos leaves. So once a pattern has
// settled, the trials that failed on it are forgotten.

import { COST } from '../effort.ts';
import type { Algorithm } from '../engine.ts';
import { CostTrend } from './cost-trend.ts';

/** Until a pattern has settled, effort to come counts for less than effort spent: it may calm down. */
const SHARE_OF_SPENT = 0.1;
const SHARE_OF_FORESEEN = 0.025;

/** What a block costs on tiles if all of it is active. */
const BUSY_BLOCK = 8 * COST.word + COST.tile / 2;
/** A job that tiles finish for less than this is not worth a trial. */
const SMALL_JOB = 10;
/** Every trial gets this much: it is all that most regular patterns need. */
const SMALLEST_TRIAL = 3;
/** What HashLife keeps of its gains for the next job: old success is no excuse for slowness now. */
const CARRIED_CREDIT = 200;
/** Small, since a pattern that grows costs far more by the end of a leg than at its start. */
const SHARE_PER_LEG = 1 / 16;
const SHORTEST_LEG = 32;
/** A generation on HashLife is foreseen to cost this many times what it last did. */
const CAUTION = 4;

/** The cost on tiles is averaged over at least this share of all that they have spent. */
const SHARE_PER_STRETCH = 1 / 16;

const UNTRIED = { generations: 0, perGeneration: Infinity, spent: 0 };

/** How long HashLife is borne with, under one family of rules. */
export interface Patience {
  readonly smallestTrial: number;
  /** It counts as level with tiles while it costs this many times what is foreseen for them. */
  readonly margin: number;
}

export class EngineSelector {
  private perGeneration = 0;
  private perMove = 0;
  /** How far HashLife last got, what a generation of that cost, and what it has spent since. */
  private hashLife = UNTRIED;
  private blocks = 0;
  /** The generations that HashLife has run since the blocks were counted. */
  private sinceCounted = 0;
  private spentOnTiles = 0;
  /** What tiles have spent on a generation that takes several slices. */
  private unfinished = 0;
  /** How much more HashLife has cost than tiles would have. */
  private lost = 0;
  private trend = new CostTrend(true);
  /** The pattern has settled on tiles, and no trial has failed since. */
  private hasSettled = false;

  constructor(private readonly patience: Patience = { smallestTrial: SMALLEST_TRIAL, margin: 1 }) {}

  /** The cells are new, and occupy so many blocks. */
  reset(blocks: number): void {
    this.spentOnTiles = this.unfinished = this.lost = this.sinceCounted = 0;
    this.blocks = blocks;
    this.perGeneration = blocks * BUSY_BLOCK;
    this.perMove = costOfMoving(blocks);
    this.hashLife = UNTRIED;
    this.trend = new CostTrend(true);
    this.hasSettled = false;
  }

  /** The blocks have been counted again, for a move away from `engine`. */
  weigh(engine: Algorithm, blocks: number): void {
    this.perMove = costOfMoving(blocks);
    if (engine === 'hashlife') {
      // The pattern may have grown far beyond what tiles last ran, and they would have paid for that.
      const rise = this.perGeneration * Math.max(blocks / Math.max(this.blocks, 1) - 1, 0);
      this.perGeneration += rise;
      this.lost += 2 * this.perMove - (this.sinceCounted * rise * this.patience.margin) / 2;
    }
    this.blocks = blocks;
    this.sinceCounted = 0;
  }

  /** A trial that was due is not made. It counts as failed, so the next is due only much later. */
  forgo(generations: number): void {
    this.lost += this.allowance(generations);
    this.failTrial();
  }

  private failTrial(): void {
    this.hashLife = UNTRIED;
    this.trend = new CostTrend(false);
    this.hasSettled = false;
  }

  /** A run has reached its goal. */
  endJob(): void {
    this.lost = Math.max(this.lost, -CARRIED_CREDIT);
  }

  record(engine: Algorithm, generations: number, effort: number): void {
    if (engine === 'hashlife') {
      this.sinceCounted += generations;
      this.lost += effort - generations * this.perGeneration * this.patience.margin;
      const spent = this.hashLife.spent + effort;
      this.hashLife =
        generations > 0
          ? { generations, perGeneration: spent / generations, spent: 0 }
          : { ...this.hashLife, spent };
      return;
    }
    this.unfinished += effort;
    if (generations === 0) return;
    if (this.hashLife !== UNTRIED) this.failTrial();
    this.spentOnTiles += this.unfinished;
    this.perGeneration = this.unfinished / generations;
    const shortest = Math.max(this.patience.smallestTrial, 4 * this.perMove);
    const stretch = Math.max(shortest, SHARE_PER_STRETCH * this.spentOnTiles);
    if (this.trend.settles(generations, this.unfinished, stretch)) {
      this.hasSettled = true;
      this.lost = 0;
    }
    this.unfinished = 0;
  }

  /** Whether the other engine should take over, with so many generations to go. */
  wantsChange(engine: Algorithm, generations: number): boolean {
    const foreseen = generations * this.perGeneration;
    const allowance = this.allowance(generations);
    if (engine === 'hashlife') return allowance < 0;
    // A world that is played comes in many small jobs, and ash gains even on those.
    const mayGain = foreseen > SMALL_JOB || (this.hasSettled && generations >= SHORTEST_LEG);
    // A trial must be worth its two moves, and as long as all the failed ones before it.
    return mayGain && allowance > Math.max(4 * this.perMove, this.lost);
  }

  /**
   * How far HashLife is to go next. It is credited only when it arrives, so a leg should cost only
   * a share of the allowance: otherwise that could run out while HashLife is ahead of tiles.
   * But it may be twice the last one, if even a cautious guess at that is within the allowance.
   */
  leg(generations: number): number {
    const allowance = this.allowance(generations);
    const cautious = CAUTION * this.hashLife.perGeneration;
    const affordable = Math.max(
      (SHARE_PER_LEG * allowance) / Math.min(this.perGeneration, cautious),
      Math.min(2 * this.hashLife.generations, allowance / cautious),
    );
    return 2 ** Math.floor(Math.log2(affordable > SHORTEST_LEG ? affordable : SHORTEST_LEG));
  }

  private allowance(generations: number): number {
    const foreseen = generations * this.perGeneration;
    const share = this.hasSettled ? SHARE_OF_SPENT : SHARE_OF_FORESEEN;
    const earned = SHARE_OF_SPENT * this.spentOnTiles + share * foreseen;
    return Math.max(earned, this.patience.smallestTrial) - this.lost;
  }
}

function costOfMoving(blocks: number): number {
  return COST.move + blocks * COST.movedBlock;
}
