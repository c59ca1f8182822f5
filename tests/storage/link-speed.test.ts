import { expect, test } from 'vitest';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { readFragment, writeFragment } from '../../src/storage/share-link.ts';

const SCREEN = { width: 400, height: 800 };

test.each([
  ['a running world', 250, 250],
  ['a paused world', undefined, undefined],
  ['an unthrottled world', Infinity, undefined],
])('the link to %s, at %s, opens at %s', (_, speed, opensAt) => {
  const fragment = writeFragment(createPattern(), { view: DEFAULT_VIEW, ...SCREEN, speed });
  expect(readFragment(fragment, SCREEN).speed).toBe(opensAt);
});
