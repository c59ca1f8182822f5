import { expect, test } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { History } from '../../src/world/history.ts';
import { picture } from '../support/picture.ts';

const keyframeAt = (generation) => createPattern({ cells: picture`o`, generation });

test('the oldest keyframes go when the budget is spent', () => {
  const history = new History(500);
  for (const generation of [1n, 2n, 3n, 4n]) {
    history.record({ keyframe: keyframeAt(generation), strokes: [] });
  }
  expect(history.past.map(({ keyframe }) => keyframe.generation)).toEqual([3n, 4n]);
});

test('a keyframe that many moments share is paid for once', () => {
  const history = new History(500);
  const keyframe = keyframeAt(0n);
  for (let count = 0; count < 20; count++) history.record({ keyframe, strokes: [] });
  expect(history.past).toHaveLength(20);
});
