import { countBits } from '../cells/block.ts';

/**
 * Which of a cell's eight neighbours are alive, a bit for each:
 *
 *      1   2    4
 *      8   .   16
 *     32  64  128
 */
export type Neighbours = number;

/** Where each bit of `Neighbours` lies, lowest first. */
// prettier-ignore
export const NEIGHBOUR_OFFSETS: readonly (readonly [dx: number, dy: number])[] = [
  [-1, -1], [0, -1], [1, -1],
  [-1,  0],          [1,  0],
  [-1,  1], [0,  1], [1,  1],
];

export const ALL_NEIGHBOURS: readonly Neighbours[] = Array.from({ length: 256 }, (_, bits) => bits);

export type Neighbourhood = 'moore' | 'vonNeumann' | 'hexagonal';

/** The neighbours that count. A hexagonal grid is a sheared square one, without NE and SW. */
export const COUNTED: Record<Neighbourhood, Neighbours> = {
  moore: 255,
  vonNeumann: 2 + 8 + 16 + 64,
  hexagonal: 255 - 4 - 32,
};

export function countNeighbours(neighbours: Neighbours, neighbourhood: Neighbourhood): number {
  return countBits(neighbours & COUNTED[neighbourhood]);
}

/** One example of each shape that up to four neighbours can take, by its Hensel letter. */
// prettier-ignore
const SHAPES: readonly Record<string, Neighbours>[] = [
  {},
  { c: 1, e: 2 },
  { a: 3, c: 5, e: 10, i: 24, k: 12, n: 36 },
  { a: 11, c: 37, e: 26, i: 7, j: 14, k: 50, n: 13, q: 38, r: 25, y: 49 },
  { a: 15, c: 165, e: 90, i: 29, j: 58, k: 51, n: 39, q: 54, r: 27, t: 57, w: 46, y: 53, z: 60 },
];

function moved(neighbours: Neighbours, to: readonly number[]): Neighbours {
  return to.reduce((bits, target, source) => bits | (((neighbours >> source) & 1) << target), 0);
}

const turned = (neighbours: Neighbours): Neighbours => moved(neighbours, [2, 4, 7, 1, 6, 0, 3, 5]);
const mirrored = (neighbours: Neighbours): Neighbours =>
  moved(neighbours, [2, 1, 0, 4, 3, 7, 6, 5]);

const LETTERS = ALL_NEIGHBOURS.map(() => '');
for (const [letter, example] of SHAPES.flatMap((shapes) => Object.entries(shapes))) {
  for (let turn = 0, shape = example; turn < 4; turn++, shape = turned(shape)) {
    LETTERS[shape] = LETTERS[mirrored(shape)] = letter;
  }
}

/** The Hensel letter of a shape; empty for none and for all eight. */
export function letterOf(neighbours: Neighbours): string {
  return LETTERS[countBits(neighbours) > 4 ? 255 - neighbours : neighbours]!;
}

/** One of the shapes that a count and a letter stand for. The others are its turns and flips. */
export function shapeOfLetter(count: number, letter: string): Neighbours {
  return count > 4 ? 255 - SHAPES[8 - count]![letter]! : SHAPES[count]![letter]!;
}

/** The Hensel letters that exist for a count, in alphabetical order. */
export function lettersFor(count: number): string[] {
  return Object.keys(SHAPES[Math.min(count, 8 - count)]!);
}
