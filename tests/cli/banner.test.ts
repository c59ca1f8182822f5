import { expect, test } from 'vitest';
import { readPattern } from '../../src/formats/read.ts';
import { dotsOnLanes } from '../support/banner.ts';
import { petri } from './petri.ts';

test('petri banner prints the RLE of a machine for its words', async () => {
  const { status, stdout } = await petri(['banner', 'Hi', 'u']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^#N Hi u$.*, rule = B3\/S23$/ms);
  const [top] = dotsOnLanes(readPattern(stdout).pattern.cells);
  expect(top).toContain('.oo...oo..oooo.......oo...oo.');
});

test.each([
  [['banner'], 64, /missing required argument/],
  [['banner', 'мим'], 65, /^petri: a banner cannot print "м" or "и"\n$/],
])('%j is refused', async (args, status, message) => {
  expect(await petri(args)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
