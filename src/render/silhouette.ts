import { BLOCK_LEVEL } from '../core/cells/block.ts';
import { ALIVE, type Point, type State } from '../core/cells/cell.ts';
import { populationOf, type Cells } from '../core/cells/cells.ts';
import { isBlock, type Square } from '../core/cells/quadtree.ts';
import { countRuns, runsOf } from '../core/cells/runs.ts';
import { hexagonPath, type Lattice } from '../core/geometry/lattice.ts';

/** Cells as SVG paths, in places: hexagons take their shape under the lattice's `toPlane`. */
export interface Silhouette {
  /** One for each state that is there. Very many cells are all drawn as state 1. */
  readonly paths: ReadonlyMap<State, string>;
  /** Outlined this thickly, with round joins, the paths become beads like the board's own. */
  readonly stroke: number;
}

const MOST_BEADS = 2500n;
const MOST_RUNS = 20_000n;
/** Past that, a pattern is drawn as up to 2^7 × 2^7 squares. */
const COARSE_DEPTH = 7;

const BEAD = { inset: 0.3, side: 0.4, stroke: 0.48 };
const HEXAGON_SIZE = 0.88;

/** Places count from `origin`. Detail is given up as the cells grow many, so the size is bounded. */
export function silhouetteOf(cells: Cells, origin: Point, lattice: Lattice = 'square'): Silhouette {
  if (countRuns(cells) > MOST_RUNS) {
    return { paths: new Map([[ALIVE, coarse(cells, origin)]]), stroke: 0 };
  }
  const beaded = populationOf(cells) <= MOST_BEADS;
  const paths = new Map<State, string>();
  for (const { x, y, length, state } of runsOf(cells, origin)) {
    const run = beaded ? beads(x, y, length, lattice) : rectangle(x, y, length, 1);
    paths.set(state, (paths.get(state) ?? '') + run);
  }
  return { paths, stroke: beaded && lattice === 'square' ? BEAD.stroke : 0 };
}

function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function beads(x: number, y: number, length: number, lattice: Lattice): string {
  const { inset, side } = BEAD;
  return Array.from({ length }, (_, at) =>
    lattice === 'square'
      ? rectangle(x + at + inset, y + inset, side, side)
      : hexagonPath(x + at, y, HEXAGON_SIZE),
  ).join('');
}

function coarse(cells: Cells, origin: Point): string {
  const finest = Math.max(cells.level - COARSE_DEPTH, BLOCK_LEVEL);
  const visit = (square: Square, level: number, x: number, y: number): string => {
    if (!square) return '';
    const side = 2 ** level;
    if (isBlock(square) || level === finest) return rectangle(x, y, side, side);
    return square
      .map((quarter, slot) =>
        visit(quarter, level - 1, x + ((slot & 1) * side) / 2, y + ((slot >> 1) * side) / 2),
      )
      .join('');
  };
  return visit(cells.root, cells.level, Number(cells.x - origin.x), Number(cells.y - origin.y));
}
