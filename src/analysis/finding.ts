import { ALIVE } from '../core/cells/cell.ts';
import { populationOf, type Cells } from '../core/cells/cells.ts';
import type { Motion } from '../core/geometry/motion.ts';
import { latticeOf } from '../core/geometry/lattice.ts';
import { createPattern } from '../core/pattern.ts';
import { capitalised, counted } from '../core/phrases.ts';
import { liveCellsOf } from '../core/rules/convert-cells.ts';
import { hasB0 } from '../core/rules/life-like.ts';
import type { Rule } from '../core/rules/rule.ts';
import { findEntry } from '../library/library.ts';
import { checkAnalysable } from './analysable.ts';
import { clustersOf } from './cluster.ts';
import type { AnalysisContext } from './context.ts';
import { identify } from './identify.ts';
import { clusterAt, gunAround, nearestTo, objectAround } from './pick-object.ts';
import {
  cellsOfShape,
  boundsOfShape,
  lookUpIn,
  shapeOf,
  within,
  type Shape,
  type ShapeCell,
} from './shape.ts';
import type { Surroundings } from './surroundings.ts';
import { formatIdentity } from './wording.ts';

/** In cells: how far from a press the inner side of a hollow object may lie. */
const WIDEST_HOLLOW = 32;
/** Something else may lie nearer, in the hollow or beside it. */
const HOLLOW_TRIES = 3;

const TOO_LARGE = { title: 'Too large for a press', facts: 'Select all of it, and ask again' };

/** The answer to "what is this?", ready to show. */
export interface Finding {
  readonly cells: Cells;
  readonly title: string;
  readonly facts: string;
  readonly apgcode?: string;
  /** Present for a spaceship. */
  readonly motion?: Motion;
  /** What the library says of it. */
  readonly about?: string;
}

/** What some cells would be on their own, on an unbounded board. */
export function findingOf(cells: Cells, rule: Rule, context: AnalysisContext): Finding {
  const identity = identify(createPattern({ cells, rule }), context);
  const { name, apgcode, period, dx, dy } = identity;
  const facts = formatIdentity(identity, latticeOf(rule));
  const live = liveCellsOf({ cells, rule });
  return {
    cells: live,
    title: name ?? counted(Number(populationOf(live)), 'cell'),
    facts: period || !live.root ? capitalised(facts) : `On its own, it ${facts}`,
    apgcode,
    motion: identity.kind === 'spaceship' ? { period, dx, dy } : undefined,
    about: name && findEntry(name)?.about,
  };
}

/** What lies at most `reach` cells from the centre of some surroundings, or else around it. */
export function findingAt(
  around: Surroundings,
  reach: number,
  context: AnalysisContext,
): Finding | undefined {
  const seed = nearestTo(0, 0, around.shape, reach);
  const pick = seed ? pickAt(seed, around, context) : pickAround(around, context);
  if (!pick) return undefined;
  const cells = cellsOfShape(pick.shape, around.centre);
  return pick.known ? { cells, ...pick.known } : findingOf(cells, around.rule, context);
}

/** The cells within `radius` of a press. */
export interface CellsNear extends Pick<Surroundings, 'centre' | 'radius'> {
  readonly cells: Cells;
  readonly rule: Rule;
}

/** Like `findingAt`, under Larger than Life: whatever shares neighbours is taken for one object. */
export function findingInRange(
  near: CellsNear,
  reach: number,
  context: AnalysisContext,
): Finding | undefined {
  const { cells, rule, centre, radius } = near;
  // A bug is hollow.
  const seed = nearestTo(0, 0, shapeOf(cells, centre), Math.max(reach, rule.range));
  if (!seed) return undefined;
  const cluster = clustersOf(cells, centre, rule);
  cluster.takeAt(seed.x, seed.y);
  const shape = cluster.shape();
  const picked = cellsOfShape(shape, centre);
  const isCutOff = reachesBeyond(shape, radius - Math.min(2 * rule.range, radius / 2));
  return isCutOff ? { cells: picked, ...TOO_LARGE } : findingOf(picked, rule, context);
}

function reachesBeyond(shape: Shape, radius: number): boolean {
  return shape.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > radius);
}

/** The cells that a press means, and what is known of them without running them. */
interface Picked {
  readonly shape: Shape;
  readonly known?: Omit<Finding, 'cells'>;
}

function pickAt(seed: ShapeCell, around: Surroundings, context: AnalysisContext): Picked {
  const { shape, rule, radius } = around;
  const cluster = clusterAt(seed, around);
  checkAnalysable({ rule, cells: cellsOfShape(cluster) });
  if (reachesBeyond(cluster, radius - 2)) {
    return { shape: cluster, known: TOO_LARGE };
  }

  const gun = gunAround(seed, shape, context.catalogueFor(rule));
  if (!gun) return { shape: objectAround(seed, around) ?? cluster };
  const { name: title, about, claims } = gun.entry;
  return { shape: gun.shape, known: { title, facts: `Gun, period ${claims.period}`, about } };
}

/** The object in whose hollow the centre lies. */
function pickAround(around: Surroundings, context: AnalysisContext): Picked | undefined {
  if (hasB0(around.rule)) return undefined;
  let others = around.shape;
  for (let tries = 0; tries < HOLLOW_TRIES && surroundsCentre(others); tries++) {
    const seed = nearestTo(0, 0, others, WIDEST_HOLLOW);
    if (!seed) break;
    const pick = pickAt(seed, around, context);
    if (surroundsCentre(pick.shape)) return pick;
    const picked = lookUpIn(pick.shape);
    others = others.filter(({ x, y }) => !picked(x, y));
  }
  return undefined;
}

function surroundsCentre(shape: Shape): boolean {
  return within(boundsOfShape(shape), { x: 0, y: 0, state: ALIVE });
}
