import type { Point } from '../../core/cells/cell.ts';
import { ontoBoard, type Topology } from '../../core/geometry/topology.ts';
import { difference, transform, type Vector } from '../matrix.ts';
import { aimed, matrixFrom, type View } from '../view.ts';
import type { Spaceship } from './find-spaceship.ts';
import type { Follower, FollowRequest, FollowedWorld } from './follower.ts';

/** How long the ship takes to drift most of the way to the middle of the screen. */
const DRIFT_MS = 120;
const LONGEST_FRAME_MS = 40;
const SHORTEST_FRAME_MS = 4;

/** A place between cells. */
interface ShipPosition {
  readonly cell: Point;
  readonly within: Vector;
}

/** Holds a spaceship still on screen. Its course is known, so its place is calculated. */
export class ShipFollower implements Follower {
  /** Where the ship shows, from the middle of the area. */
  private offset?: Vector;
  private steeredAt = 0;
  private lostAt?: bigint;

  constructor(
    private readonly ship: Spaceship,
    private readonly request: FollowRequest,
  ) {}

  steer(
    world: FollowedWorld,
    { view, moving }: { view: View; moving?: boolean },
    now: number,
  ): View | undefined {
    const { generation } = world;
    const { cell, within } = this.placeAt(generation, world.topology);
    if (moving || !this.isInSight(world, generation, cell)) return (this.offset = undefined);

    const { middle } = this.request.area;
    const offset = this.offset ?? difference(transform(matrixFrom(cell, view), within), middle);
    const ms = Math.min(Math.max(now - this.steeredAt, SHORTEST_FRAME_MS), LONGEST_FRAME_MS);
    const left = this.request.eased && Math.hypot(...offset) > 0.5 ? Math.exp(-ms / DRIFT_MS) : 0;
    this.offset = [offset[0] * left, offset[1] * left];
    this.steeredAt = now;
    const onScreen: Vector = [middle[0] + this.offset[0], middle[1] + this.offset[1]];
    return aimed({ ...view, origin: cell }, within, onScreen);
  }

  private placeAt(generation: bigint, topology: Topology): ShipPosition {
    const { box, period, dx, dy } = this.ship;
    const [elapsed, cycle] = [generation - this.ship.generation, BigInt(period)];
    const along = (start: bigint, side: bigint, shift: number): [bigint, number] => {
      const way = elapsed * BigInt(shift);
      const cell = start + side / 2n + way / cycle;
      const part = Number(side % 2n) / 2 + Number(way % cycle) / period;
      return [cell, part];
    };
    const [x, acrossCell] = along(box.x, box.width, dx);
    const [y, downCell] = along(box.y, box.height, dy);
    return { cell: ontoBoard(topology, { x, y }) ?? { x, y }, within: [acrossCell, downCell] };
  }

  /** Once the ship is destroyed the camera stays where it is, until time is wound back. */
  private isInSight(world: FollowedWorld, generation: bigint, { x, y }: Point): boolean {
    if (this.lostAt !== undefined && generation >= this.lostAt) return false;
    const { width, height } = this.ship.box;
    const level = Math.ceil(Math.log2(Number(width + height) / 4));
    const reach = 2n << BigInt(Math.max(level, 0));
    const region = { x: x - reach, y: y - reach, level: Math.max(level, 0), columns: 4, rows: 4 };
    const seen = world.sample(region).values.some(Boolean);
    this.lostAt = seen ? undefined : generation;
    return seen;
  }
}
