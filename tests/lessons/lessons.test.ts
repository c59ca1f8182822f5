import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shapeOf } from '../../src/analysis/shape.ts';
import { CHALLENGES } from '../../src/lessons/challenges.ts';
import { judge } from '../../src/lessons/judge.ts';
import { toggled } from '../../src/lessons/lesson-board.ts';
import { mergeProgress, readProgress, writeProgress } from '../../src/lessons/progress.ts';
import { isReached, TOUR } from '../../src/lessons/tour.ts';
import { context } from '../analysis/context.ts';
import { picture } from '../support/picture.ts';

/** A drawing with its top left at x,y of the lesson board. */
const at = (x, y, drawing) => shapeOf(picture(drawing), { x: BigInt(-x), y: BigInt(-y) });

/** For each challenge a right answer, and a near miss. */
const ANSWERS = {
  still: [at(0, 0, 'oo oo'), at(0, 0, 'oo o.')],
  blink: [at(0, 0, 'ooo'), at(0, 0, 'ooo .o.')],
  mend: [at(-1, 1, 'o'), at(2, 1, 'o')],
  'five-still': [at(0, 0, 'oo. o.o .o.'), at(0, 0, '.o. o.o .o.')],
  fade: [
    at(-3, -3, 'o .o ..o ...o ....o .....o ......o'),
    at(-3, -3, 'o .o ..o ...o ....o .....o'),
  ],
  'traffic-light': [at(0, 0, 'ooo .o.'), at(0, 0, 'ooo')],
  homeward: [at(0, 0, 'ooo o.. .o.'), at(0, 0, 'ooo ..o .o.')],
  stop: [at(1, 1, 'oo oo'), at(1, 1, 'oo')],
  'honey-farm': [at(-3, 0, 'ooooooo'), at(-3, 0, 'oooo')],
  'long-life': [at(0, 0, '.oo oo. .o.'), at(-2, 0, 'ooooo')],
  'slow-beat': [at(-5, 0, 'oooooooooo'), at(-5, 0, 'ooooooooo')],
};

describe('challenges', () => {
  test.each(CHALLENGES)('$title', ({ id }) => {
    const [right, wrong] = ANSWERS[id];
    const solved = [right, wrong, []].map((answer) => judge(id, answer, context).solved);
    expect(solved).toEqual([true, false, false]);
  });

  test('a verdict tells what happened', () => {
    expect(judge('still', at(0, 0, 'ooo'), context).summary).toBe('Blinker: oscillator, period 2.');
    expect(judge('still', at(0, 0, 'oo o.'), context).summary).toMatch(
      /^It froze at generation 1\. Left: 1\s×\sBlock\.$/,
    );
  });

  test('an answer outside the terms is refused', () => {
    expect(() => judge('mend', at(-3, -3, 'oo'), context)).toThrow('at most 1 cell');
    expect(() => judge('stop', at(-1, -2, 'o'), context)).toThrow('out of bounds');
  });
});

test('each stop of the tour needs a touch or two', () => {
  const taps = [
    [[1, 1]],
    [
      [1, 0],
      [0, 1],
    ],
    [
      [0, 1],
      [0, -1],
    ],
    [
      [1, 0],
      [0, 1],
    ],
  ];
  TOUR.forEach((stop, index) => {
    let own = stop.board.start;
    for (const [x, y] of taps[index]) {
      expect(isReached(stop, own)).toBe(false);
      own = toggled(own, x, y);
    }
    expect(isReached(stop, own)).toBe(true);
  });
});

describe('progress', () => {
  const saved = { toured: true, solutions: { blink: at(-1, 0, 'ooo') } };

  test('version 1 always opens', () => {
    const text = readFileSync(new URL('progress-version-1.json', import.meta.url), 'utf8');
    expect(readProgress(text)).toEqual(saved);
  });

  test('it only grows, and reads back as written', () => {
    const more = mergeProgress(saved, { solutions: { still: at(0, 0, 'oo oo') } });
    expect(Object.keys(more.solutions)).toEqual(['blink', 'still']);
    expect(readProgress(writeProgress(more))).toEqual({ ...more, toured: true });
  });

  test.each([
    ['{"version":2}', 'newer version'],
    ['{"version":1,"toured":true,"solutions":{"blink":[[0]]}}', 'damaged'],
    ['null', 'damaged'],
    ['{"vers', 'damaged'],
  ])('%s is refused', (text, cause) => {
    expect(() => readProgress(text)).toThrow(cause);
  });
});
