// Which cells are meant by a press on one of them.

import { isUnbounded, UNBOUNDED, type Topology } from '../core/geometry/topology.ts';
import type { LibraryEntry } from '../library/library.ts';
import type { Catalogue } from './catalogue.ts';
import { clustersOf } from './cluster.ts';
import { cycleOnBoard } from './cycle-on-board.ts';
import { phaseAfter } from './cycle.ts';
import { posesOf } from './poses.ts';
import { separate } from './separate.ts';
import { ShapeTopology } from './shape-topology.ts';
import {
  boundsOfShape,
  cellsOfShape,
  lookUpIn,
  moveShape,
  within,
  type Shape,
  type ShapeCell,
} from './shape.ts';
import type { Surroundings } from './surroundings.ts';

/** Longest first, so that a block at the end of a shuttle means the shuttle. */
const SPANS = [192, 48, 8];
/** In cells times generations: an answer comes within about a second. */
const MOST_WORK = 100_000;
/** How far from the pressed cells the rest of their object may lie. */
const MARGIN = 48;

export function nearestTo(
  x: number,
  y: number,
  shape: Shape,
  reach: number,
): ShapeCell | undefined {
  const distance = (cell: ShapeCell): number => Math.hypot(cell.x - x, cell.y - y);
  return shape
    .filter((cell) => distance(cell) <= reach)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function clusterAt(seed: ShapeCell, { shape, rule }: Surroundings): Shape {
  const cluster = clustersOf(cellsOfShape(shape), { x: 0n, y: 0n }, rule);
  cluster.takeAt(seed.x, seed.y);
  return cluster.shape();
}

/** The repeating object that `seed` is part of, if it goes its own way for a while. */
export function objectAround(seed: ShapeCell, around: Surroundings): Shape | undefined {
  const { shape, rule } = around;
  const topology = wholeTorusIn(around) ?? UNBOUNDED;
  const board = new ShapeTopology(topology);
  const bounds = boundsOfShape(clusterAt(seed, around));
  const nearby = shape.filter((cell) =>
    isUnbounded(topology) ? within(bounds, cell, MARGIN) : board.holds(cell.x, cell.y),
  );
  const at = lookUpIn(nearby);
  const cellUnder = (cell: ShapeCell): ShapeCell | undefined => {
    const { x, y } = board.wrapped(cell);
    return at(x, y);
  };

  for (const span of SPANS.filter((span) => span * nearby.length <= MOST_WORK)) {
    const { objects = [], after = 0 } = separate(nearby, rule, board, span) ?? {};
    for (const object of objects) {
      const cycle = cycleOnBoard(object, rule, topology, span);
      const now = cycle ? phaseAfter(cycle, -after) : [];
      const pressed = now.find((cell) => cellUnder(cell) === cellUnder(seed));
      if (pressed && now.every((cell) => cellUnder(cell)?.state === cell.state)) {
        return moveShape(now, seed.x - pressed.x, seed.y - pressed.y);
      }
    }
  }
  return undefined;
}

/** A small torus is run as it is: a patch of its images would crumble from the rim inwards. */
function wholeTorusIn({ topology }: Surroundings): Topology | undefined {
  const { kind, width, height } = topology;
  return kind === 'torus' && width && height && Math.max(width, height) <= MARGIN
    ? topology
    : undefined;
}

/** A gun never repeats as a whole, so the library's guns are known by their own cells instead. */
export function gunAround(
  seed: ShapeCell,
  shape: Shape,
  catalogue: Catalogue,
): { readonly entry: LibraryEntry; readonly shape: Shape } | undefined {
  const at = lookUpIn(shape);
  for (const entry of catalogue.entries.filter(({ kind }) => kind === 'gun')) {
    for (const pose of posesOfGun(entry, catalogue)) {
      for (const anchor of pose) {
        const [dx, dy] = [seed.x - anchor.x, seed.y - anchor.y];
        if (pose.every(({ x, y }) => at(x + dx, y + dy))) {
          return { entry, shape: moveShape(pose, dx, dy) };
        }
      }
    }
  }
  return undefined;
}

const gunPoses = new WeakMap<LibraryEntry, readonly Shape[]>();

/** Each phase in each orientation, without the gliders that have left it. */
function posesOfGun(entry: LibraryEntry, catalogue: Catalogue): readonly Shape[] {
  if (!gunPoses.has(entry)) {
    const phases = catalogue.phasesOf(entry);
    const bounds = boundsOfShape(phases[0]!);
    const bodies = phases.map((phase) => phase.filter((cell) => within(bounds, cell)));
    gunPoses.set(
      entry,
      bodies.flatMap((body) => posesOf(body, catalogue.rule)),
    );
  }
  return gunPoses.get(entry)!;
}
