import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { readFragment, writeFragment } from '../../src/storage/share-link.ts';
import { decodePace, decodeView } from '../../src/storage/world-reader.ts';

const SCREEN = { width: 400, height: 800 };

test.each([
  ['a running world', 250, 250],
  ['a paused world', undefined, undefined],
  ['an unthrottled world', Infinity, undefined],
])('the link to %s, at %s, opens at %s', async (_, speed, opensAt) => {
  const fragment = writeFragment(createPattern(), { view: DEFAULT_VIEW, ...SCREEN, speed });
  expect((await readFragment(fragment, SCREEN)).speed).toBe(opensAt);
});

const paceAfterLink = async (pace) =>
  (
    await readFragment(
      writeFragment(createPattern(), { view: DEFAULT_VIEW, ...SCREEN, pace }),
      SCREEN,
    )
  ).pace;

test.each([{ speed: 250 }, { speed: 8, followsZoom: true }, { speed: Infinity, leap: 20 }])(
  'the link to a paused world keeps its pace of %o',
  async (pace) => expect(await paceAfterLink(pace)).toEqual(pace),
);

test.each([{ speed: 0 }, { speed: -3 }, { speed: 15, leap: 4000 }, { speed: 15, leap: 0.5 }])(
  'a pace of %o is dropped',
  async (pace) => expect(await paceAfterLink(pace)).toBeUndefined(),
);

test('a view that was saved with its pace gives both', () => {
  const saved = JSON.parse(readFileSync(new URL('view-with-pace.json', import.meta.url), 'utf8'));
  expect(decodeView(saved).origin).toEqual({ x: 3n, y: -2n });
  expect(decodePace(saved)).toEqual({ speed: 250, followsZoom: true });
});
