// A binary counter in WireWorld.
//
// A clock sends an electron into the first stage every 60 generations. Each stage remembers a bit
// as an electron that goes round a loop of 10 cells, through an XOR gate. So an electron that comes
// in starts the loop if it is empty, and stops it if it is not. That electron is also carried on to
// the next stage, through a gate that is shut while the loop runs.
//
// The carry takes 16 generations a stage. The wire from each loop to its lamp has a bend of that
// length for every stage still to come, so all the lamps change in the same generation.
//
// It is drawn here from left to right, and built mirrored, so that it reads as a number.

import type { Cell, Point } from '../core/cells/cell.ts';
import { cellsOf } from '../core/cells/cells-builder.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { parseRule } from '../core/rules/rule-notation.ts';
import { isAlive, type Circuit, type Terminal } from './circuit.ts';

const BITS = 6;

/** The marks of states 1 to 3: an electron's head, its tail, and wire. */
const MARKS = '@~#';

/** The XOR gate is the small ring, with the loop above it. The carry's gate is the cross. */
const STAGE = [
  '.....###.....',
  '....#...#....',
  '...####..#...',
  '...#..###....',
  '...####..#...',
  '....#....#...',
  '####....###..',
  '....#....#..#',
  '....#...#.##.',
  '....#...#....',
  '.....###.....',
];
const STAGE_WIDTH = STAGE[0]!.length;

/** Its top left cell is one to the left of the first stage, on row 7. */
const CLOCK = [
  ...Array<string>(6).fill('#'),
  '#.#####@~#####################.',
  '.#............................#',
  '.#............................#',
  '..############################.',
];

/** The column of a stage from which its lamp's wire rises. */
const TAP = 6;
// prettier-ignore
const BEND = [
  '#..........',
  '.#########.',
  '..........#',
  '.#########.',
];
const STRAIGHT = BEND.map(() => '#');

/** While its loop runs, each prong has one electron at all times, as it is as long as the loop. */
const PRONG = 10;
const LAMP = [...Array<string>(PRONG).fill('#.#.#.#'), '#######'];
const LAMP_TOP = -1 - (BITS - 1) * BEND.length - LAMP.length;

function mirrored(x: number, y: number): Point {
  return { x: BigInt(-x), y: BigInt(y) };
}

function drawn(rows: readonly string[], left: number, top: number): Cell[] {
  return rows.flatMap((row, y) =>
    [...row]
      .map((mark, x) => ({ ...mirrored(left + x, top + y), state: MARKS.indexOf(mark) + 1 }))
      .filter(({ state }) => state > 0),
  );
}

function stage(bit: number): Cell[] {
  const left = bit * STAGE_WIDTH;
  const lead = Array.from({ length: BITS - 1 }, (_, at) => (at < bit ? STRAIGHT : BEND)).flat();
  return [
    ...drawn(STAGE, left, 0),
    ...drawn([...lead, '#'], left + TAP, LAMP_TOP + LAMP.length),
    ...drawn(LAMP, left + TAP - 3, LAMP_TOP),
  ];
}

function lamp(bit: number): Terminal {
  const x = bit * STAGE_WIDTH + TAP;
  const prong = Array.from({ length: PRONG }, (_, y) => mirrored(x + 1, LAMP_TOP + y));
  return {
    name: String(2 ** bit),
    label: { x: 0.5 - x, y: LAMP_TOP - 5 },
    isOn: (board) => prong.some((cell) => isAlive(board, cell)),
  };
}

const EACH_BIT = Array.from({ length: BITS }, (_, bit) => bit);

export function buildCounter(): Pattern {
  const cells = cellsOf([...drawn(CLOCK, -1, 7), ...EACH_BIT.flatMap(stage)]);
  return createPattern({ cells, rule: parseRule('WireWorld') });
}

export const COUNTER_LAMPS: Circuit = {
  inputs: [],
  outputs: EACH_BIT.map(lamp),
  summarise: (bits) => String(bits.reduce((count, on, bit) => count + (on ? 2 ** bit : 0), 0)),
};
