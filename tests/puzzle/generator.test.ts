import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { inReadingOrder } from '../../src/analysis/shape.ts';
import { stepShape } from '../../src/analysis/sweep.ts';
import { LIFE } from '../../src/core/rules/life.ts';
import { clueFor, hintedArea, missOfTry, tapsToFind, withHint } from '../../src/puzzle/clues.ts';
import { addDays, weekdayOf } from '../../src/puzzle/days.ts';
import { Field } from '../../src/puzzle/field.ts';
import { puzzleOf } from '../../src/puzzle/generator.ts';
import { freshProgress, withTry } from '../../src/puzzle/progress.ts';
import { solve } from '../../src/puzzle/solver.ts';
import { afterTaps, distanceBetween, shapeOfSquares, SQUARES } from '../../src/puzzle/squares.ts';
import { headlineOf } from '../../src/puzzle/wording.ts';

const A_MONDAY = '2026-12-28';

let puzzles;
beforeAll(() => {
  puzzles = Array.from({ length: 3 * 366 }, (_, at) => puzzleOf(addDays(A_MONDAY, at)));
}, 60_000);

// The goals again, on the stepper that plays a try out, which shares nothing with the solver's.
const run = (shape, generations) =>
  generations === 0 ? shape : run(stepShape(shape, LIFE), generations - 1);
const textOf = (shape, from = { x: 0, y: 0 }) =>
  inReadingOrder(shape)
    .map(({ x, y }) => `${x - from.x},${y - from.y}`)
    .join(' ');

function meetsGoal({ live, goal }, taps) {
  const start = shapeOfSquares(afterTaps(live, taps));
  const end = inReadingOrder(run(start, goal.generations));
  if (goal.kind === 'vanish') return end.length === 0;
  if (goal.kind === 'still') return textOf(end) === textOf(start);
  if (goal.kind === 'match') return textOf(end) === textOf(shapeOfSquares(goal.target));
  if (end.length !== 5) return false;
  const later = inReadingOrder(run(end, 4));
  return textOf(later) !== textOf(end) && textOf(later, later[0]) === textOf(end, end[0]);
}

/** `+` is a cell to add, and `x` one to take away. */
function drawingOf({ live, solution }) {
  const marks = SQUARES.map((at) => '.o+x'[+live.includes(at) + 2 * solution.includes(at)]);
  return marks.join('').match(/.{7}/g);
}

test('the solver’s field runs Life, beyond the board’s edge too', () => {
  const property = fc.property(fc.subarray([...SQUARES]), fc.nat(12), (live, generations) => {
    const field = Field.of(live).advance(generations);
    const expected = run(shapeOfSquares(live), generations);
    const onBoard = expected.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= 3);
    expect(field.population()).toBe(expected.length);
    expect(textOf(shapeOfSquares(field.squares()))).toBe(textOf(onBoard));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the solver gives the fewest taps, tells one way from several, and knows when there is none', () => {
  const [vanish, block] = [{ kind: 'vanish', generations: 1 }, [0, 1, 7, 8]];
  expect(solve([24], vanish, 2)).toEqual({ par: 0, solutions: [[]] });
  expect(solve(block, vanish, 1)).toBeUndefined();
  expect(solve(block, vanish, 2)).toMatchObject({ par: 2, solutions: { length: 2 } });
  expect(solve([0, 1, 7], { kind: 'still', generations: 1 }, 3)).toEqual({
    par: 1,
    solutions: [[8]],
  });
});

test('every puzzle of three years can be done at its par, in one way only, and no sooner', () => {
  for (const puzzle of puzzles) {
    const { day, live, goal, par, solution } = puzzle;
    expect(solve(live, goal, 3), day).toEqual({ par, solutions: [solution] });
    expect([meetsGoal(puzzle, solution), meetsGoal(puzzle, [])], day).toEqual([true, false]);
    expect(live.length, day).toBeGreaterThanOrEqual(9);
  }
  expect(new Set(puzzles.map(({ live }) => String(live))).size).toBe(puzzles.length);
}, 60_000);

test('a try is judged as it is seen to play out', () => {
  for (const puzzle of puzzles.slice(0, 28)) {
    for (const square of SQUARES) {
      const taps = afterTaps(puzzle.solution.slice(1), [square]);
      expect(missOfTry(puzzle, taps) === 0).toBe(meetsGoal(puzzle, taps));
    }
  }
});

test('a week has every kind of goal, and needs one tap until Friday', () => {
  for (const { day, par } of puzzles) expect(par === 1, day).toBe(weekdayOf(day) < 4);
  expect(puzzles.slice(0, 7).map(headlineOf)).toEqual([
    'One tap makes it stand still',
    'One tap fills the rings',
    'One tap makes all of it die',
    'One tap sets a glider free',
    'Three taps make it stand still',
    'Two taps make all of it die',
    'Two taps set a glider free',
  ]);
});

// Links and saved tries name only a day. If this fails, mend the code, not the test.
test('a day keeps its puzzle', () => {
  expect(drawingOf(puzzleOf('2026-12-31'))).toMatchInlineSnapshot(`
    [
      ".......",
      "..ooo..",
      ".ooooo.",
      ".o.o...",
      ".o.x.o.",
      ".ooo.o.",
      ".......",
    ]
  `);
  expect(drawingOf(puzzleOf('2027-01-01'))).toMatchInlineSnapshot(`
    [
      "oo.....",
      "oo.....",
      ".......",
      "....xoo",
      "xoo.o.o",
      "o.o.oox",
      ".o.....",
    ]
  `);
  expect(drawingOf(puzzleOf('2029-06-17'))).toMatchInlineSnapshot(`
    [
      ".......",
      ".oo.ox.",
      "..o.o..",
      ".o.oo..",
      ".o.+o..",
      "...o.o.",
      ".......",
    ]
  `);
  const all = puzzles.map(({ live, goal }) => [goal.kind, goal.generations, goal.target, live]);
  expect(createHash('sha256').update(JSON.stringify(all)).digest('hex')).toMatchInlineSnapshot(
    `"2fa02eedfb1f7240115df014e99adbd6b3a3f2d22c8a70ae3522bab7af9c4eba"`,
  );
});

test('hints lead all the way, first to nine squares and then to one', () => {
  for (const puzzle of puzzles.slice(0, 140)) {
    let progress = freshProgress(puzzle.day, puzzle.day);
    for (const tap of puzzle.solution) {
      progress = withHint(puzzle, progress);
      expect(distanceBetween(hintedArea(puzzle, progress), tap)).toBeLessThanOrEqual(1);
      expect(progress.revealed).not.toContain(tap);
      progress = withHint(puzzle, progress);
    }
    expect(progress.revealed).toEqual(puzzle.solution);
    expect(withHint(puzzle, progress)).toBe(progress);
  }
});

test('a try tells how near each tap was, and no hint is spent on one that was found', () => {
  const puzzle = { ...puzzles[6], solution: [6, 24] };
  expect([24, 32, 13, 7, 26].map((tap) => clueFor(puzzle, tap))).toEqual([
    'right',
    'near',
    'near',
    'far',
    'far',
  ]);
  const progress = withTry(freshProgress(puzzle.day, puzzle.day), [6, 0]);
  expect(tapsToFind(puzzle, progress)).toEqual([24]);
  expect(withHint(puzzle, progress).narrowed).toEqual([24]);
});
