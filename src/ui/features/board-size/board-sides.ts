import { hasJoinedEdges, plane, torus, type Topology } from '../../../core/geometry/topology.ts';
import { BOARD_SIDES } from '../../../core/limits.ts';

/**
 * A typed side, if it makes sense; 0 has no end. A file may have brought sides that the app would
 * not make, and those can be kept.
 */
export function parseSide(text: string, present: Topology): number | undefined {
  const side = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  const usual = side >= BOARD_SIDES.least && side <= BOARD_SIDES.most;
  return usual || [0, present.width, present.height].includes(side) ? side : undefined;
}

/** The board with these typed sides. If it is the present one, a torus keeps its shift. */
export function boardOf(
  widthText: string,
  heightText: string,
  wraps: boolean,
  present: Topology,
): Topology | undefined {
  const [width, height] = [parseSide(widthText, present), parseSide(heightText, present)];
  if (width === undefined || height === undefined) return undefined;
  if (width === present.width && height === present.height && wraps === hasJoinedEdges(present)) {
    return present;
  }
  return (wraps ? torus : plane)(width, height);
}
