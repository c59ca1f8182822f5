import { plane, torus, type Topology } from './topology.ts';

/** A board as the library shows it and as journals store it. 0,0 is in its middle. */
export interface FlatTopology {
  /** 0 is unbounded. */
  readonly width: number;
  readonly height: number;
  /** Opposite edges join, as on a torus; otherwise everything beyond them is dead. */
  readonly wraps: boolean;
  /** What leaves the bottom at column x enters the top at x + shiftX. */
  readonly shiftX: number;
  /** What leaves the right at row y enters the left at y + shiftY. */
  readonly shiftY: number;
}

export function flattenTopology(topology: Topology): FlatTopology {
  const { width, height } = topology;
  switch (topology.kind) {
    case 'unbounded':
    case 'plane':
      return { width, height, wraps: false, shiftX: 0, shiftY: 0 };
    case 'torus':
      return { width, height, wraps: true, shiftX: topology.shiftX, shiftY: topology.shiftY };
  }
}

export function unflattenTopology({
  width,
  height,
  wraps,
  shiftX,
  shiftY,
}: FlatTopology): Topology {
  return wraps ? torus(width, height, shiftX, shiftY) : plane(width, height);
}
