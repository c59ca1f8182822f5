import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { Cluster } from './cluster.ts';
import { cycleOf, MAX_CYCLE_CELLS, phaseAfter, type Cycle } from './cycle.ts';
import { jointTrack, trackOf, type Track } from './encounters.ts';
import { separate } from './separate.ts';
import { OPEN_TOPOLOGY } from './shape-topology.ts';
import { inReadingOrder, moveShape, sameShape, type Shape } from './shape.ts';

/** A cluster that repeats when left alone. Places count from the corner of its first phase. */
export interface RepeatingCluster {
  readonly track: Track;
  /** A bi-block has two, and a traffic light four. */
  readonly objects: readonly Cycle[];
}

interface Remembered extends RepeatingCluster {
  readonly rows: Int32Array;
  readonly sameHash?: Remembered;
}

/** In cells, over all phases. Past this all is forgotten, and the common ones are soon met again. */
const MOST_REMEMBERED = 200_000;

/**
 * What clusters do alone. Nearly all ash is the same few hundred, so each is run and taken apart
 * once, and known by its packed rows from then on. An answer never depends on what is remembered.
 */
export class KnownClusters {
  private readonly byHash = new Map<number, Remembered>();
  private remembered = 0;

  constructor(private readonly rule: LifeLikeRule) {}

  /** Absent unless it comes back within `limit` generations. */
  lookUp(cluster: Cluster, limit: number): RepeatingCluster | undefined {
    const { packed, packedLength } = cluster;
    if (!packedLength) return this.examine(cluster, limit);

    let hash = 0;
    for (let at = 0; at < packedLength; at++) hash = Math.imul(hash ^ packed[at]!, 0x9e3779b1) + 1;
    // Small integers are the quickest keys.
    hash >>= 2;
    for (let known = this.byHash.get(hash); known; known = known.sameHash) {
      if (cluster.hasRows(known.rows)) return known.track.period <= limit ? known : undefined;
    }

    const found = this.examine(cluster, limit);
    if (found) this.remember(found, packed.slice(0, packedLength), hash);
    return found;
  }

  private remember(found: RepeatingCluster, rows: Int32Array, hash: number): void {
    if (this.remembered > MOST_REMEMBERED) {
      this.byHash.clear();
      this.remembered = 0;
    }
    for (const { phases } of found.objects) this.remembered += phases.length * phases[0]!.length;
    this.byHash.set(hash, { ...found, rows, sameHash: this.byHash.get(hash) });
  }

  /** For a cluster too large to keep in all its phases. It repeats if its objects do, together. */
  takeApartLarge(cluster: Cluster, limit: number): RepeatingCluster | undefined {
    const shape = fromCorner(cluster);
    if (shape.length * limit <= MAX_CYCLE_CELLS) return undefined;
    const objects = this.objectsOf(shape, limit);
    const track = objects && jointTrack(objects.map(trackOf));
    return track && track.period <= limit ? { track, objects } : undefined;
  }

  private examine(cluster: Cluster, limit: number): RepeatingCluster | undefined {
    const whole = cycleOf(fromCorner(cluster), this.rule, limit);
    if (!whole) return undefined;
    const objects = this.objectsOf(whole.phases[0]!, whole.period, whole) ?? [whole];
    return { track: trackOf(whole), objects };
  }

  /** Absent unless each of them repeats within the span. */
  private objectsOf(shape: Shape, span: number, whole?: Cycle): Cycle[] | undefined {
    const separation = separate(shape, this.rule, OPEN_TOPOLOGY, span);
    if (!separation) return undefined;
    if (whole && separation.objects.length === 1) return [whole];

    const objects: Cycle[] = [];
    for (const part of separation.objects) {
      const later = cycleOf(part, this.rule, span);
      if (!later) return undefined;
      const earlier = later.phases.map((_, phase) => phaseAfter(later, phase - separation.after));
      objects.push({ ...later, phases: earlier });
    }
    const together = inReadingOrder(objects.flatMap((object) => object.phases[0]!));
    return sameShape(together, shape) ? objects : undefined;
  }
}

function fromCorner(cluster: Cluster): Shape {
  return moveShape(cluster.shape(), -cluster.left, -cluster.top);
}
