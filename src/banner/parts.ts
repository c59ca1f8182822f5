// The parts of glider machines, and how to join them. Their reactions, discoverers and years follow
// Stephen Silver's Life Lexicon; see docs/guide/editing.md.

import { inverse, product, transform, translation, type Matrix } from '../camera/matrix.ts';
import type { Cell } from '../core/cells/cell.ts';
import { eachCell } from '../core/cells/cells.ts';
import {
  FLIP_DIAGONAL,
  TURN_LEFT,
  UPRIGHT,
  type Orientation,
} from '../core/geometry/orientation.ts';
import { readRle } from '../formats/rle.ts';

/** Every part repeats in this many generations, and can take a glider as often. */
export const PERIOD = 30;

/** Where a glider is at one generation: the matrix takes `GLIDER`, which flies south-east, there. */
export interface Pose {
  readonly matrix: Matrix;
  readonly generation: number;
}

/** The cells that wait for a glider whose pose is upright at 0,0. */
export type Part = readonly Cell[];

function part(x: number, y: number, rle: string): Part {
  const { cells } = readRle(`#CXRLE Pos=${x},${y}\nx = 0, y = 0\n${rle}`, () => {});
  return [...eachCell(cells)];
}

export function pose(x: number, y: number, turn: Orientation, generation: number): Pose {
  return { matrix: [...turn, x, y], generation };
}

/** Richard Guy, 1970. */
export const GLIDER = part(0, 0, 'bo$2bo$3o!');

/** Bill Gosper's gun, 1970. It waits for no glider: one is just clear of it at `FIRED`. */
export const GUN = part(
  0,
  0,
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
);
export const FIRED = pose(23, 9, UPRIGHT, 31);

/** The fishhook, 1971. */
export const EATER = part(4, 4, '2o$obo$2bo$2b2o!');

/**
 * The buckaroo, by Dave Buckingham: a queen bee shuttle whose spark turns a glider left. An eater
 * stands for the usual block at its far end, which lets another stream pass closer.
 */
export const REFLECTOR = part(
  0,
  1,
  '21b2o$21bo$9bo9bobo$8bobo8b2o$6b2o3bo$6b2o3bo$6b2o3bo$2b2o4bobo$bobo5bo$bo$2o!',
);
export const REFLECTED = pose(12, -4, TURN_LEFT, 45);

/**
 * Dieter Leithner's duplicator: a Gosper gun that fires to the left, past a block. A glider that
 * arrives takes one glider out of the gun's stream, and goes on a little to one side.
 */
export const DUPLICATOR = part(
  -6,
  11,
  '24b2o$24b2o4$25b3o$27bo$26bo3$9bobo$7bo3bo5b3o$2o5bo7bobo2bo2b2o$2o4bo4bo7b2o2bo2bo$7bo19bo$7bo3bo2b3o10bo$9bobo15bo$23bo2bo5b2o$23b2o7bobo$34bo$34b2o!',
);
export const PASSED_ON = pose(29, 24, UPRIGHT, 101);
export const TAKEN_OUT = pose(24, 12, TURN_LEFT, 82);

/** Bill Gosper's gun, 1970, firing to the left. A glider that arrives vanishes with one of its own. */
export const INVERTER = part(
  -22,
  13,
  '12bo$11b2o$10b2o4b2o5bo$2o7b3o4b2o3bobo$2o8b2o4b2o2bobo$11b2o6bo2bo11b2o$12bo7bobo11b2o$21bobo$23bo!',
);

/** The same glider a moment later, when it is its own mirror image: parts then turn it right. */
export const MIRRORED = pose(0, 1, FLIP_DIAGONAL, 2);

/** A flight of so many cells along the diagonal. */
export function flight(cells: number): Pose {
  return { matrix: translation([cells, cells]), generation: 4 * cells };
}

/** Where a glider is after some moves. */
export function after(start: Pose, ...moves: Pose[]): Pose {
  return moves.reduce(
    (from, move) => ({
      matrix: product(from.matrix, move.matrix),
      generation: from.generation + move.generation,
    }),
    start,
  );
}

/** Where a glider was before a move. */
export function before(end: Pose, move: Pose): Pose {
  return after(end, { matrix: inverse(move.matrix), generation: -move.generation });
}

export function placed(cells: Part, { matrix }: Pose): Cell[] {
  return cells.map((cell) => {
    const [x, y] = transform(matrix, [Number(cell.x), Number(cell.y)]);
    return { ...cell, x: BigInt(x), y: BigInt(y) };
  });
}
