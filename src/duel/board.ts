// A duel's board is one number for each row, so that the computer can try millions of them:
//
//     bits 27…16   the live cells that are side 1's
//     bits 11…0    all the live cells, with x = 0 in the lowest bit
//
// A step adds up each 3×3 square with bitwise adders, in both halves at once. The low half then
// says which cells live, and the high half whether two or more of a newborn's parents are side 1's.

export const WIDTH = 12;
export const HEIGHT = 16;

/** Side 0 moves first. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

/** From 0,0 at the top left. */
export type Square = readonly [x: number, y: number];

export type Board = readonly number[];

const HIGH = 16;
const ROW = (1 << WIDTH) - 1;
const BOTH_HALVES = 1 | (1 << HIGH);

export const EMPTY_BOARD: Board = Array.from({ length: HEIGHT }, () => 0);

/** In reading order. */
export const SQUARES: readonly Square[] = Array.from({ length: WIDTH * HEIGHT }, (_, at) => [
  at % WIDTH,
  Math.floor(at / WIDTH),
]);

const CELLS_IN_ROW = new Uint8Array(ROW + 1);
for (let row = 1; row <= ROW; row++) CELLS_IN_ROW[row] = CELLS_IN_ROW[row >> 1]! + (row & 1);

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isOnBoard([x, y]: Square): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

export function isSameSquare(one: Square, other: Square): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Nothing, for an empty square. */
export function ownerOf(board: Board, square: Square): Side | undefined {
  const bits = board[square[1]]! >> square[0];
  return bits & 1 ? (((bits >> HIGH) & 1) as Side) : undefined;
}

/** With no side, it empties the square. */
export function put(rows: number[], square: Square, side?: Side): void {
  const others = rows[square[1]]! & ~(BOTH_HALVES << square[0]);
  rows[square[1]] = side === undefined ? others : others | ((1 | (side << HIGH)) << square[0]);
}

export function cellsOf(board: Board, side: Side): number {
  let count = 0;
  for (let y = 0; y < HEIGHT; y++) {
    const second = board[y]! >> HIGH;
    count += CELLS_IN_ROW[side === 1 ? second : (board[y]! & ROW) ^ second]!;
  }
  return count;
}

/** Runs one generation of Life, in place. Beyond the edges everything is dead. */
export function step(rows: number[]): void {
  let onesAbove = 0;
  let twosAbove = 0;
  let ones = onesOf(rows[0]!);
  let twos = twosOf(rows[0]!);
  for (let y = 0; y < HEIGHT; y++) {
    const row = rows[y]!;
    const below = y + 1 < HEIGHT ? rows[y + 1]! : 0;
    const onesBelow = onesOf(below);
    const twosBelow = twosOf(below);

    const odd = onesAbove ^ ones ^ onesBelow;
    const carry = majority(onesAbove, ones, onesBelow);
    const oddTwos = twosAbove ^ twos ^ twosBelow;
    const fours = majority(twosAbove, twos, twosBelow);
    const three = odd & (oddTwos ^ carry) & ~fours;
    const four = ~odd & ~(oddTwos ^ carry) & (fours ^ carry);
    const live = (three | (four & row)) & ROW;
    const twoOrMore = (carry | oddTwos | fours) >> HIGH;
    rows[y] = live | ((live & ((row >> HIGH) | (twoOrMore & ~row))) << HIGH);

    onesAbove = ones;
    twosAbove = twos;
    ones = onesBelow;
    twos = twosBelow;
  }
}

/** For each cell, the low bit of the sum of it and those at its sides. */
function onesOf(row: number): number {
  return (row << 1) ^ row ^ (row >> 1);
}

function twosOf(row: number): number {
  return majority(row << 1, row, row >> 1);
}

function majority(a: number, b: number, c: number): number {
  return (a & b) | (c & (a | b));
}
