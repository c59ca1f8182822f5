import { RuleError } from '../errors.ts';
import { isUnbounded, type Topology } from '../geometry/topology.ts';
import type { Rule } from './rule.ts';

/**
 * The board that a rule runs on when it is given this one; the very same, if that will do. As in
 * Golly, Larger than Life raises each side to twice its range, an endless one too.
 */
export function boardFor({ kind, range }: Rule, topology: Topology): Topology {
  if (kind !== 'larger-than-life' || isUnbounded(topology)) return topology;
  if (topology.kind !== 'plane' && topology.kind !== 'torus') {
    throw new RuleError('a Larger than Life board is unbounded, a plane or a torus');
  }
  const [width, height] = [
    Math.max(topology.width, 2 * range),
    Math.max(topology.height, 2 * range),
  ];
  const fits = width === topology.width && height === topology.height;
  return fits ? topology : { ...topology, width, height };
}
