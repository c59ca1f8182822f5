// Makes the boards whose edges join with a twist. All their sides have an end.

import type { KleinBottle, Topology } from './topology.ts';

/** As in Golly, the shift is dropped where the twisted edges are of an odd length. */
export function kleinBottle(
  width: number,
  height: number,
  twisted: KleinBottle['twisted'] = 'horizontal',
  shifted = false,
): Topology {
  const isEven = (twisted === 'horizontal' ? width : height) % 2 === 0;
  return { kind: 'klein-bottle', width, height, twisted, shifted: shifted && isEven };
}

export function crossSurface(width: number, height: number): Topology {
  return { kind: 'cross-surface', width, height };
}

export function sphere(side: number): Topology {
  return { kind: 'sphere', width: side, height: side };
}
