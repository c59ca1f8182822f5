import {
  firstOf,
  hasJoinedEdges,
  ontoBoard,
  UNBOUNDED,
  type Topology,
} from '../core/geometry/topology.ts';
import { imageOffsets, type Offset } from '../core/geometry/torus.ts';
import { inReadingOrder, type Shape, type ShapeCell } from './shape.ts';

/** A topology, as shapes meet it. Their origin must be 0,0 along a bounded side. */
export class ShapeTopology {
  private readonly images: readonly Offset[];

  constructor(private readonly topology: Topology) {
    this.images = imageOffsets(topology);
  }

  holds(x: number, y: number, margin = 0): boolean {
    return isWithin(x, this.topology.width, margin) && isWithin(y, this.topology.height, margin);
  }

  /** Where a cell beyond the edge of a torus lies on it. */
  wrapped({ x, y, state }: ShapeCell): ShapeCell {
    const place = ontoBoard(this.topology, { x: BigInt(x), y: BigInt(y) }) ?? { x, y };
    return { x: Number(place.x), y: Number(place.y), state };
  }

  /** The cells, and around the edge of a torus what the other side shows there. */
  withRim<S extends ShapeCell>(shape: readonly S[]): readonly S[] {
    if (!hasJoinedEdges(this.topology)) return shape;
    const seen: S[] = [];
    for (const cell of shape) {
      for (const [dx, dy] of this.images) {
        const [x, y] = [cell.x + dx, cell.y + dy];
        if (this.holds(x, y, 1)) seen.push({ ...cell, x, y });
      }
    }
    return inReadingOrder(seen);
  }

  /** Brings together the pieces of an object that lies across the edge of a torus. */
  joined(shape: Shape): Shape {
    if (!hasJoinedEdges(this.topology)) return shape;
    const anchor = shape[0]!;
    const distance = ({ x, y }: ShapeCell): number => Math.hypot(x - anchor.x, y - anchor.y);
    const nearestImage = ({ x, y, state }: ShapeCell): ShapeCell =>
      this.images
        .map(([dx, dy]) => ({ x: x + dx, y: y + dy, state }))
        .reduce((best, image) => (distance(image) < distance(best) ? image : best));
    return inReadingOrder(shape.map(nearestImage));
  }
}

export const OPEN_TOPOLOGY = new ShapeTopology(UNBOUNDED);

function isWithin(at: number, side: number, margin: number): boolean {
  return !side || (at >= firstOf(side) - margin && at < firstOf(side) + side + margin);
}
