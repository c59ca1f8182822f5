// A day's puzzle is made backwards: cells that meet the goal are spoilt by a few taps, and kept if
// the solver finds no shorter way back, and no other as short.
//
// Links and saved tries name only the day, so nothing here may change what a day gives. To change
// the puzzles, keep this for the days up to some date that is still to come.

import { seededRandom } from '../core/cells/soup.ts';
import { weekdayOf, type Day } from './days.ts';
import { Field } from './field.ts';
import { judgeOf, type Goal } from './goal.ts';
import { solve } from './solver.ts';
import { afterTaps, distanceBetween, SIDE, squareAt, SQUARES, type Square } from './squares.ts';

export interface Puzzle {
  readonly day: Day;
  readonly goal: Goal;
  readonly live: readonly Square[];
  /** The fewest taps that meet the goal, and the most that a try may have. */
  readonly par: number;
  /** The only taps that do. */
  readonly solution: readonly Square[];
}

type Random = () => number;
type Recipe = readonly [kind: Goal['kind'], taps: number, generations: number];

/** From Monday. More taps, and more generations to see ahead, make a puzzle harder. */
const WEEK: readonly (readonly Recipe[])[] = [
  [['still', 1, 1]],
  [['match', 1, 1]],
  [['vanish', 1, 4]],
  [['glider', 1, 4]],
  [
    ['still', 3, 1],
    ['match', 2, 2],
  ],
  [['vanish', 2, 3]],
  [['glider', 2, 4]],
];

const STILL_LIFES = [
  'oo oo',
  '.o. o.o .o.',
  'oo. o.o .o.',
  'oo. o.o .oo',
  '.oo. o..o .oo.',
  'oo.o o.oo',
  'oo.. o..o ..oo',
  '.oo. o..o .o.o ..o.',
  '.oo. o..o o..o .oo.',
  'oo.. o.o. ..o. ..oo',
  'oo.. o.o. .o.o ..o.',
  '.o.. o.o. .o.o ..o.',
  '.oo.. o..o. .o..o ..oo.',
  '..o.. .o.o. .o.o. oo.oo',
  '.oo.. o..o. o.o.o .o..o ..oo.',
  'oo.oo .o.o. .o.o. oo.oo',
].map((drawing) => drawing.split(' '));

const FEWEST_CELLS = 9;
const FEWEST_STILL_CELLS = 14;
const SOUP_DENSITY = 0.45;
/** Cells that meet a goal are rare, so each find is spoilt in several ways before the next. */
const SPOILINGS = 12;

const MIDDLE = squareAt(3, 3);
const INNER_SQUARES = SQUARES.filter((square) => distanceBetween(square, MIDDLE) < 3);

export function puzzleOf(day: Day): Puzzle {
  const random = seededRandom(Number(day.replaceAll('-', '')));
  const [kind, taps, generations] = pick(WEEK[weekdayOf(day)]!, random);
  for (;;) {
    const { answer, goal } = findAnswer({ kind, generations }, random);
    for (let spoilt = 0; spoilt < SPOILINGS; spoilt++) {
      const live = afterTaps(answer, tapsNear(answer, taps, random));
      const solved = live.length >= FEWEST_CELLS ? solve(live, goal, taps) : undefined;
      if (solved?.par === taps && solved.solutions.length === 1) {
        return { day, goal, live, par: solved.par, solution: solved.solutions[0]! };
      }
    }
  }
}

/** Cells that meet a goal of this kind, and not before its last generation. */
function findAnswer(goal: Goal, random: Random): { answer: Square[]; goal: Goal } {
  const missOf = judgeOf(goal);
  const missOfSooner = judgeOf({ ...goal, generations: goal.generations - 1 });
  for (;;) {
    const answer = goal.kind === 'still' ? stillLifes(random) : soup(random);
    const field = Field.of(answer);
    if (goal.kind === 'match') {
      const target = field.advance(goal.generations).squares();
      const isInView = target.length === field.population();
      if (isInView && target.length >= FEWEST_CELLS) return { answer, goal: { ...goal, target } };
    } else if (missOf(field) === 0) {
      const isWorthy =
        goal.kind === 'still' ? answer.length >= FEWEST_STILL_CELLS : missOfSooner(field) > 0;
      if (isWorthy) return { answer, goal };
    }
  }
}

function soup(random: Random): Square[] {
  return INNER_SQUARES.filter(() => random() < SOUP_DENSITY);
}

/** As many as a few throws can place without their disturbing each other. */
function stillLifes(random: Random): Square[] {
  const missOf = judgeOf({ kind: 'still', generations: 1 });
  let placed: Square[] = [];
  for (let throws = 0; throws < 12; throws++) {
    const added = anywhere(pick(STILL_LIFES, random), random);
    const together = afterTaps(placed, added);
    const isApart = together.length === placed.length + added.length;
    if (isApart && missOf(Field.of(together)) === 0) placed = together;
  }
  return placed;
}

/** At any place on the board, and any way round. */
function anywhere(rows: readonly string[], random: Random): Square[] {
  const left = below(SIDE - rows[0]!.length + 1, random);
  const top = below(SIDE - rows.length + 1, random);
  const [flipsX, flipsY, swaps] = [random() < 0.5, random() < 0.5, random() < 0.5];
  return rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => {
      const x = flipsX ? SIDE - 1 - left - column : left + column;
      const y = flipsY ? SIDE - 1 - top - row : top + row;
      return mark === 'o' ? [swaps ? squareAt(y, x) : squareAt(x, y)] : [];
    }),
  );
}

/** Each among cells, since a stray one on its own would give itself away. */
function tapsNear(live: readonly Square[], count: number, random: Random): Square[] {
  const near = SQUARES.filter(
    (square) => live.filter((other) => distanceBetween(square, other) === 1).length >= 2,
  );
  return Array.from({ length: count }, () => pick(near, random));
}

function pick<T>(choices: readonly T[], random: Random): T {
  return choices[below(choices.length, random)]!;
}

function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}
