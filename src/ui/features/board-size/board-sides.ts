import { crossSurface, kleinBottle, sphere } from '../../../core/geometry/surfaces.ts';
import {
  hasTwistedEdges,
  plane,
  torus,
  type KleinBottle,
  type Topology,
} from '../../../core/geometry/topology.ts';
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

/** What a bounded board is, apart from its size. */
export interface BoardShape {
  readonly kind: Exclude<Topology['kind'], 'unbounded'>;
  /** Only a Klein bottle heeds it. */
  readonly twisted: KleinBottle['twisted'];
}

/** A sphere is square, and takes only the width. */
export function boardOfShape(
  { kind, twisted }: BoardShape,
  width: number,
  height: number,
): Topology {
  switch (kind) {
    case 'plane':
      return plane(width, height);
    case 'torus':
      return torus(width, height);
    case 'klein-bottle':
      return kleinBottle(width, height, twisted);
    case 'cross-surface':
      return crossSurface(width, height);
    case 'sphere':
      return sphere(width);
  }
}

/** The board with these typed sides. If it is the present one, it keeps its shift. */
export function boardOf(
  widthText: string,
  heightText: string,
  shape: BoardShape,
  present: Topology,
): Topology | undefined {
  const width = parseSide(widthText, present);
  const height = shape.kind === 'sphere' ? width : parseSide(heightText, present);
  if (width === undefined || height === undefined) return undefined;
  const board = boardOfShape(shape, width, height);
  if (hasTwistedEdges(board) && !(width && height)) return undefined;
  const sameEdges =
    board.kind === present.kind &&
    (present.kind !== 'klein-bottle' || present.twisted === shape.twisted);
  return sameEdges && width === present.width && height === present.height ? present : board;
}
