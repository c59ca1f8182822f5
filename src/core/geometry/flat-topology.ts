import { crossSurface, kleinBottle, sphere } from './surfaces.ts';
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
  /** Where the edges join otherwise than on a torus. A Klein bottle's shift is 0 or 1. */
  readonly surface?: 'klein-bottle' | 'cross-surface' | 'sphere';
  /** A Klein bottle's twisted edges; the top and bottom are the horizontal ones. */
  readonly twisted?: 'horizontal' | 'vertical';
}

export function flattenTopology(topology: Topology): FlatTopology {
  const { width, height } = topology;
  const joined = { width, height, wraps: true, shiftX: 0, shiftY: 0 };
  switch (topology.kind) {
    case 'unbounded':
    case 'plane':
      return { ...joined, wraps: false };
    case 'torus':
      return { ...joined, shiftX: topology.shiftX, shiftY: topology.shiftY };
    case 'klein-bottle': {
      const { kind, twisted, shifted } = topology;
      const shift = twisted === 'horizontal' ? 'shiftX' : 'shiftY';
      return { ...joined, surface: kind, twisted, [shift]: Number(shifted) };
    }
    case 'cross-surface':
    case 'sphere':
      return { ...joined, surface: topology.kind };
  }
}

export function unflattenTopology(flat: FlatTopology): Topology {
  const { width, height, wraps, shiftX, shiftY, surface, twisted } = flat;
  if (!wraps) return plane(width, height);
  if (!surface || !width || !height) return torus(width, height, shiftX, shiftY);
  if (surface === 'klein-bottle') {
    return kleinBottle(width, height, twisted, Boolean(shiftX || shiftY));
  }
  return surface === 'sphere' ? sphere(width) : crossSurface(width, height);
}
