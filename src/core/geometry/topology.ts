import { floorOf } from '../bigints.ts';
import type { Point } from '../cells/cell.ts';
import { boundsOf, type Cells } from '../cells/cells.ts';
import { crop } from '../cells/crop.ts';
import { RuleError } from '../errors.ts';
import { MAX_BOARD_SIDE } from '../limits.ts';
import { grouped } from '../phrases.ts';
import { encloses, intersection, type Box } from './box.ts';

/** The shape of the board, as plain data. A bounded one has 0,0 in its middle. */
export type Topology = Unbounded | Plane | Torus;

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
  switch (kind) {
    case 'unbounded':
    case 'plane':
      return false;
    case 'torus':
      return true;
  }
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
  return ontoTorus(topology, point);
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

/** Drops the cells that lie off the board. */
export function keepOnBoard(topology: Topology, cells: Cells): Cells {
  if (isUnbounded(topology)) return cells;
  const bounds = boundsOf(cells);
  const board = boardBox(topology, bounds);
  return encloses(board, bounds) ? cells : crop(cells, intersection(board, bounds));
}

const UNSUPPORTED_GRIDS: Record<string, string> = {
  K: 'a Klein bottle',
  C: 'a cross-surface',
  S: 'a sphere',
};

/** Reads what follows the colon of a rule, such as `P20,10` or `T30+5,20`. */
export function parseTopology(text: string): Topology {
  const refuse = (cause: string): never => {
    throw new RuleError(`":${text}" is not a grid that Petri runs: ${cause}`);
  };
  const suffix = text.replace(/\s/g, '').toUpperCase();
  const unsupported = UNSUPPORTED_GRIDS[suffix.charAt(0)];
  if (unsupported) refuse(`it is ${unsupported}; use :P (a plane) or :T (a torus)`);

  const [, kind, w, sx = 0, h = w, sy = 0] =
    /^([PT])(\d+)([+-]\d+)?(?:,(\d+)([+-]\d+)?)?$/.exec(suffix) ??
    refuse('write a plane as :P30,20 and a torus as :T30,20');
  const [width, height, shiftX, shiftY] = [Number(w), Number(h), Number(sx), Number(sy)];
  if (Math.max(width, height, Math.abs(shiftX), Math.abs(shiftY)) > MAX_BOARD_SIDE) {
    refuse(`a side has at most ${grouped(MAX_BOARD_SIDE)} cells`);
  }
  if (!shiftX && !shiftY) return kind === 'T' ? torus(width, height) : plane(width, height);

  if (kind !== 'T') refuse('only a torus can have a shift');
  if (shiftX && shiftY) refuse('only one pair of edges can have a shift');
  if (!width || !height) refuse('an unbounded torus cannot have a shift');
  return torus(width, height, shiftX % width || 0, shiftY % height || 0);
}

/** The suffix that a rule takes on this board, colon included; empty when unbounded. */
export function topologySuffix(topology: Topology): string {
  const { width, height } = topology;
  const signed = (shift: number): string => (shift > 0 ? `+${shift}` : shift ? `${shift}` : '');
  switch (topology.kind) {
    case 'unbounded':
      return '';
    case 'plane':
      return `:P${width},${height}`;
    case 'torus':
      return `:T${width}${signed(topology.shiftX)},${height}${signed(topology.shiftY)}`;
  }
}
