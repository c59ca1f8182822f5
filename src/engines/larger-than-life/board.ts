import { imageOffsets } from '../../core/geometry/torus.ts';
import type { Topology } from '../../core/geometry/topology.ts';
import { movedArea, overlapOf, type Area } from './area.ts';

/** Where the board, or a copy of it beyond a joined edge, lies; and the move that takes it back. */
interface Copy {
  readonly area: Area;
  readonly dx: number;
  readonly dy: number;
}

/** A board as tiles see it: along a bounded side, it starts at 0. */
export class Board {
  /** Nothing if it is unbounded. */
  private readonly area?: Area;
  private readonly copies: readonly Copy[];

  constructor(topology: Topology, range: number) {
    const { width, height } = topology;
    const area = { left: 0, top: 0, right: width, bottom: height };
    this.area = width ? area : undefined;
    this.copies = imageOffsets(topology)
      .filter(([dx, dy]) => Math.abs(dx) < width + range && Math.abs(dy) < height + range)
      // Adding 0 turns −0, which would make every coordinate a slow double, into 0.
      .map(([dx, dy]) => ({ area: movedArea(area, 0 - dx, 0 - dy), dx: 0 + dx, dy: 0 + dy }));
  }

  /** @param area overlaps the board. */
  clip(area: Area): Area {
    return this.area ? overlapOf(area, this.area)! : area;
  }

  /**
   * Visits the parts of the board that an area stands for, each with how far it lies from where it
   * is in the area. The area may pass the board's edges by the rule's range.
   */
  visitParts(area: Area, visit: (part: Area, dx: number, dy: number) => void): void {
    if (!this.area || isWithin(area, this.area)) return visit(area, 0, 0);
    for (const { area: copy, dx, dy } of this.copies) {
      const part = overlapOf(area, copy);
      if (part) visit(movedArea(part, dx, dy), dx, dy);
    }
  }
}

function isWithin({ left, top, right, bottom }: Area, outer: Area): boolean {
  return left >= outer.left && top >= outer.top && right <= outer.right && bottom <= outer.bottom;
}
