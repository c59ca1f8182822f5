import { floorOf } from '../bigints.ts';
import type { Point } from '../cells/cell.ts';
import { encloses, type Box } from './box.ts';

/** The shape of the board, as plain data. A bounded one has 0,0 in its middle. */
export type Topology = Unbounded | Plane | Torus | KleinBottle | CrossSurface | Sphere;

/** A side of 0 has no end, and so no edges. */
interface Sides {
  readonly width: number;
  readonly height: number;
}

interface Unbounded extends Sides {
  readonly kind: 'unbounded';
}

/** Everything beyond its edges is dead. */
interface Plane extends Sides {
  readonly kind: 'plane';
}

/** Its opposite edges join. */
export interface Torus extends Sides {
  readonly kind: 'torus';
  /** What leaves the bottom at column x enters the top at x + shiftX. */
  readonly shiftX: number;
  /** What leaves the right at row y enters the left at y + shiftY. */
  readonly shiftY: number;
}

/** Its opposite edges join, and one pair has a twist: what crosses it comes back mirrored. */
export interface KleinBottle extends Sides {
  readonly kind: 'klein-bottle';
  /** The top and bottom edges are the horizontal ones. */
  readonly twisted: 'horizontal' | 'vertical';
  /** After the twist, those edges move by a cell. Only an even side can do so. */
  readonly shifted: boolean;
}

/** Both pairs of opposite edges join with a twist. */
interface CrossSurface extends Sides {
  readonly kind: 'cross-surface';
}

/** A square whose top edge joins its left one, and whose right edge joins its bottom one. */
interface Sphere extends Sides {
  readonly kind: 'sphere';
}

export const UNBOUNDED: Topology = { kind: 'unbounded', width: 0, height: 0 };

export function plane(width: number, height: number): Topology {
  return width || height ? { kind: 'plane', width, height } : UNBOUNDED;
}

export function torus(width: number, height: number, shiftX = 0, shiftY = 0): Topology {
  return width || height ? { kind: 'torus', width, height, shiftX, shiftY } : UNBOUNDED;
}

export function isUnbounded({ kind }: Topology): boolean {
  return kind === 'unbounded';
}

/** Whether what leaves the board comes back onto it. */
export function hasJoinedEdges({ kind }: Topology): boolean {
  return kind !== 'unbounded' && kind !== 'plane';
}

/** Whether some of what leaves the board comes back mirrored or turned. */
export function hasTwistedEdges(topology: Topology): boolean {
  return hasJoinedEdges(topology) && topology.kind !== 'torus';
}

/** The first column or row along a bounded side. */
export function firstOf(side: number): number {
  return 0 - Math.floor(side / 2);
}

/** The board itself; along an unbounded side, as much of it as `around` covers. */
export function boardBox({ width, height }: Topology, around: Box): Box {
  return {
    x: width ? BigInt(firstOf(width)) : around.x,
    y: height ? BigInt(firstOf(height)) : around.y,
    width: width ? BigInt(width) : around.width,
    height: height ? BigInt(height) : around.height,
  };
}

export function isOnBoard(topology: Topology, { x, y }: Point): boolean {
  const cell = { x, y, width: 1n, height: 1n };
  return encloses(boardBox(topology, cell), cell);
}

/** The cell of the board that any cell stands for, however far off it. Beyond a wall there is none. */
export function ontoBoard(topology: Topology, point: Point): Point | undefined {
  if (topology.kind === 'unbounded') return point;
  if (topology.kind === 'plane') return isOnBoard(topology, point) ? point : undefined;
  return topology.kind === 'torus' ? ontoTorus(topology, point) : ontoTwisted(topology, point);
}

function ontoTwisted(topology: KleinBottle | CrossSurface | Sphere, point: Point): Point {
  const [x, across] = lapsAlong(point.x, topology.width);
  const [y, down] = lapsAlong(point.y, topology.height);
  const shift = topology.kind === 'klein-bottle' && topology.shifted ? 1n : 0n;
  const mirrored = (at: bigint, side: number): bigint =>
    lapsAlong(BigInt((side % 2) - 1) - at - shift, side)[0];
  const [otherX, otherY] = [mirrored(x, topology.width), mirrored(y, topology.height)];
  if (topology.kind === 'sphere') {
    const [u, v] = [across ? otherX : x, down ? otherY : y];
    return across === down ? { x: u, y: v } : { x: v, y: u };
  }
  const twisted = topology.kind === 'klein-bottle' && topology.twisted;
  return {
    x: down && twisted !== 'vertical' ? otherX : x,
    y: across && twisted !== 'horizontal' ? otherY : y,
  };
}

/** A place brought onto a side, and whether that took an odd number of laps. */
function lapsAlong(at: bigint, side: number): [at: bigint, odd: boolean] {
  const laps = floorOf(at - BigInt(firstOf(side)), side);
  return [at - laps * BigInt(side), laps % 2n !== 0n];
}

function ontoTorus({ width, height, shiftX, shiftY }: Torus, { x, y }: Point): Point {
  const laps = (at: bigint, side: number): bigint =>
    side ? floorOf(at - BigInt(firstOf(side)), side) : 0n;
  // At most one pair of edges has a shift, so two rounds bring any point onto the board.
  for (let round = 0; round < 2; round++) {
    const [across, down] = [laps(x, width), laps(y, height)];
    x += down * BigInt(shiftX) - across * BigInt(width);
    y += across * BigInt(shiftY) - down * BigInt(height);
  }
  return { x, y };
}
