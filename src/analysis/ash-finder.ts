// The proof that an unbounded world has settled.
//
// Run it for a span of generations, and mark the trail of every cell. Two clusters of that trail
// never shared a neighbour, so for that long each did what it would do alone. If each also repeats
// when alone, and no two that move or outlast the span will ever come near, nothing changes again.

import { planesFor } from '../core/cells/block.ts';
import type { Point } from '../core/cells/cell.ts';
import { lcm, moves } from '../core/geometry/motion.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { Ash, PlacedCycle, Proof } from './ash.ts';
import { Cluster } from './cluster.ts';
import { moveTrack, stayApart, type Track } from './encounters.ts';
import { KnownClusters } from './known-clusters.ts';
import { PackedGrid } from './packed-grid.ts';
import type { Run } from './run.ts';
import type { Shape } from './shape.ts';

/** What a world that has not settled holds at one generation. */
export interface Survey extends Pick<Ash, 'origin' | 'seenAt' | 'objects'> {
  /** The clusters that do not repeat. */
  readonly rest: readonly Shape[];
}

/** Gliders and blinkers repeat in this, though their population never changes. */
export const HIDDEN_PERIOD = 4;

/** Finds the objects of one rule's worlds. Each look advances its run by `span` less one. */
export class AshFinder {
  private readonly grid: PackedGrid;
  private readonly cluster: Cluster;
  private readonly known: KnownClusters;

  constructor(readonly rule: LifeLikeRule) {
    this.grid = new PackedGrid(planesFor(rule.states));
    this.cluster = new Cluster(this.grid, rule);
    this.known = new KnownClusters(rule);
  }

  prove(run: Run, span: number): Proof | undefined {
    const seenAt = run.generation;
    const origin = this.markTrail(run, span);
    const { cluster } = this;
    const limit = lcm(span, HIDDEN_PERIOD);
    const objects: PlacedCycle[] = [];
    const tracks: Track[] = [];
    let period = 1;

    while (cluster.takeNext()) {
      const repeating =
        this.known.lookUp(cluster, limit) ?? this.known.takeApartLarge(cluster, limit);
      if (!repeating) return undefined;
      const { left: x, top: y } = cluster;
      tracks.push(moveTrack(repeating.track, x, y));
      for (const cycle of repeating.objects) {
        objects.push({ cycle, x, y });
        if (!moves(cycle)) period = lcm(period, cycle.period);
      }
    }
    if (!stayApart(tracks, span)) return undefined;
    return { origin, seenAt, period, objects, edgeDependent: [] };
  }

  survey(run: Run, span: number): Survey {
    const seenAt = run.generation;
    const origin = this.markTrail(run, span);
    const { cluster } = this;
    const objects: PlacedCycle[] = [];
    const rest: Shape[] = [];
    while (cluster.takeNext()) {
      const repeating = this.known.lookUp(cluster, span);
      if (!repeating) rest.push(cluster.shape());
      for (const cycle of repeating?.objects ?? []) {
        objects.push({ cycle, x: cluster.left, y: cluster.top });
      }
    }
    return { origin, seenAt, objects, rest };
  }

  /** The present cells of a run. They are valid until this finder is next used. */
  cellsOf(run: Run, origin: Point): PackedGrid {
    this.grid.clear();
    run.visitBlocks(origin, this.grid.addCells);
    return this.grid;
  }

  private markTrail(run: Run, span: number): Point {
    const origin = run.origin();
    this.cellsOf(run, origin);
    for (let marked = 1; marked < span; marked++) {
      run.advance(1);
      run.visitBlocks(origin, this.grid.addToTrail);
    }
    this.cluster.rewind();
    return origin;
  }
}
