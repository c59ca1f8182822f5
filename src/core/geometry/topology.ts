import { floorOf } from '../bigints.ts';
import type { Point } from '../cells/cell.ts';
import { boundsOf, type Cells } from '../cells/cells.ts';
import { crop } from '../cells/crop.ts';
import { RuleError } from '../errors.ts';
import { MAX_BOARD_SIDE } from '../limits.ts';
import { grouped } from '../phrases.ts';
import { encloses, intersection, type Box } from './box.ts';

/** The shape of the board. A bounded one has 0,0 in its middle. */
export interface Topology {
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

export function plane(width: number, height: number): Topology {
  return { width, height, wraps: false, shiftX: 0, shiftY: 0 };
}

export function torus(width: number, height: number): Topology {
  return { ...plane(width, height), wraps: width > 0 || height > 0 };
}

export const UNBOUNDED: Topology = plane(0, 0);

export function isUnbounded({ width, height }: Topology): boolean {
  return width === 0 && height === 0;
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

export type Offset = readonly [dx: number, dy: number];

/**
 * The moves that take a cell of a torus to its nearest images; the first is none. A shift can
 * bring the second ring of copies up to the board.
 */
export function imageOffsets({ width, height, wraps, shiftX, shiftY }: Topology): Offset[] {
  const repeats = (side: number): number[] => (wraps && side ? [0, -1, 1, -2, 2] : [0]);
  return repeats(width).flatMap((across) =>
    repeats(height).map((down): Offset => [
      across * width - down * shiftX,
      down * height - across * shiftY,
    ]),
  );
}

/** Where a point that has flown over the edges of a torus is now. On a plane it stays. */
export function ontoTorus(
  { width, height, wraps, shiftX, shiftY }: Topology,
  { x, y }: Point,
): Point {
  const laps = (at: bigint, side: number): bigint =>
    wraps && side ? floorOf(at - BigInt(firstOf(side)), side) : 0n;
  // At most one pair of edges has a shift, so two rounds bring any point home.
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
  return { ...torus(width, height), shiftX: shiftX % width || 0, shiftY: shiftY % height || 0 };
}

/** The suffix that a rule takes on this board, colon included; empty when unbounded. */
export function topologySuffix(topology: Topology): string {
  if (isUnbounded(topology)) return '';
  const { width, height, wraps, shiftX, shiftY } = topology;
  const signed = (shift: number): string => (shift > 0 ? `+${shift}` : shift ? `${shift}` : '');
  return `:${wraps ? 'T' : 'P'}${width}${signed(shiftX)},${height}${signed(shiftY)}`;
}
