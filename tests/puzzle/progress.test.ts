import { afterEach, expect, test, vi } from 'vitest';
import { addDays, isDay, localDay, monthOf } from '../../src/puzzle/days.ts';
import { puzzleOf } from '../../src/puzzle/generator.ts';
import { freshProgress, isOnTime, mergeDay, streakOf, withTry } from '../../src/puzzle/progress.ts';
import { shareText } from '../../src/puzzle/wording.ts';

const DAY = '2027-03-10';
const day = (offset) => addDays(DAY, offset);
const tried = (...tries) => tries.reduce((so, taps) => withTry(so, taps), freshProgress(DAY, DAY));
const solved = (at, { begun = at, on = begun } = {}) =>
  withTry(freshProgress(day(at), day(begun)), [1], day(on));

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Pacific/Kiritimati', '2027-03-15'],
  ['Europe/London', '2027-03-14'],
  ['America/New_York', '2027-03-14'],
  ['Pacific/Pago_Pago', '2027-03-13'],
])('in %s the date is the device’s own, and a date has the same puzzle', (zone, expected) => {
  const puzzle = puzzleOf('2027-03-14');
  vi.stubEnv('TZ', zone);
  // The day on which New York's clocks go forward.
  expect(localDay(new Date('2027-03-14T10:30Z'))).toBe(expected);
  expect(addDays('2027-03-13', 2)).toBe('2027-03-15');
  expect(puzzleOf('2027-03-14')).toEqual(puzzle);
});

test('only a date of the calendar is a day', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '0000-01-01', 'today', ''];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
  expect(monthOf('2028-02-10')).toHaveLength(29);
});

test('the same taps again are not counted, nor a try after the solution', () => {
  expect(tried([9, 10], [10, 9], [9, 11]).tries).toEqual([
    [9, 10],
    [9, 11],
  ]);
  expect(withTry(solved(0), [5], day(3))).toEqual(solved(0));
});

test('a puzzle counts if it was solved by its day, or begun then and solved after midnight', () => {
  const counts = (when) => isOnTime(solved(0, when));
  expect([{}, { begun: -3 }, { begun: 0, on: 1 }].map(counts)).toEqual([true, true, true]);
  expect([{ begun: 1 }, { begun: 0, on: 2 }].map(counts)).toEqual([false, false]);
  expect(isOnTime(tried([1]))).toBe(false);
});

test('a streak lasts until a whole day is missed, and a past day does not mend it', () => {
  const days = [
    solved(-6),
    solved(-5),
    solved(-4),
    solved(-3, { begun: 0 }),
    solved(-2),
    solved(-1),
  ];
  expect(streakOf(days, DAY)).toEqual({ current: 2, best: 3 });
  expect(streakOf([...days, solved(0)], DAY).current).toBe(3);
  expect(streakOf(days, day(1))).toEqual({ current: 0, best: 3 });
});

test('a clock that is set back, or was ahead for a while, costs no streak', () => {
  const days = [solved(-2), solved(-1), solved(0)];
  expect(streakOf(days, day(-2)).current).toBe(3);
  expect(streakOf([...days, solved(400)], DAY).current).toBe(3);
});

test('merging keeps all that was learnt, and the better result', () => {
  const hinted = { ...tried([2], [3]), narrowed: [7] };
  expect(mergeDay(tried([1], [2]), hinted)).toEqual({ ...tried([1], [2], [3]), narrowed: [7] });

  const slow = withTry(hinted, [7], DAY);
  const worstFirst = [tried([1]), solved(0, { begun: 5 }), slow, solved(0)];
  for (const [at, better] of worstFirst.entries()) {
    for (const worse of worstFirst.slice(0, at + 1)) {
      expect([mergeDay(worse, better), mergeDay(better, worse)]).toEqual([better, better]);
    }
  }
});

test('the shared result is the same wherever the taps were', () => {
  const textFor = (solution, ...misses) => {
    const progress = withTry({ ...tried(...misses), narrowed: [solution[0]] }, solution, DAY);
    const puzzle = { day: DAY, goal: { kind: 'glider' }, par: 2, solution };
    return shareText(puzzle, progress, 4, 'https://petri.example/');
  };
  const text = textFor([8, 12], [0, 48], [8, 40]);
  expect(text.split('\n')).toEqual([
    'Petri puzzle, 10 Mar 2027',
    'Two taps set a glider free',
    '🟨⬜ 🟩⬜ 🟩🟩',
    'Solved in 3 tries and 1 hint · 4 days in a row',
    'https://petri.example/',
  ]);
  expect(textFor([36, 40], [0, 48], [8, 40])).toBe(text);
});
