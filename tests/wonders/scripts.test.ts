import { describe, expect, test } from 'vitest';
import { cueAt, paceForSpeed } from '../../src/wonders/wonder.ts';
import { wonderAfter, WONDERS, wonderWithId } from '../../src/wonders/wonders.ts';
import { box, running } from './support.ts';

/** Links that have been handed out must go on working. */
const PUBLISHED = `five-cells gun-and-eater spaceship-race spacefiller straight-line to-the-moon
  not-gate and-gate or-gate wireworld-counter spaceship-factory banner
  langtons-ant boscos-bugs replicator persian-rug maze brians-brain`.split(/\s+/);

/** In seconds, at the script's own pace. */
function durationOf(wonder, from, to) {
  const TICK = 1 / 60;
  let seconds = 0;
  for (let generation = from; generation < to; seconds += TICK) {
    const { speed, leap } = paceForSpeed(cueAt(wonder, Math.floor(generation)).speed);
    generation += leap ? 2 ** leap : speed * TICK;
  }
  return seconds;
}

test('every link leads to its wonder, and Next visits them all', () => {
  const round = [WONDERS[0]];
  while (wonderAfter(round.at(-1)) !== round[0]) round.push(wonderAfter(round.at(-1)));
  expect(round.map(({ id }) => id).sort()).toEqual([...PUBLISHED].sort());
  expect(() => wonderWithId('gliders')).toThrow('there is no wonder called "gliders"');
});

describe.each(WONDERS.map((wonder) => [wonder.id, wonder]))('%s', (id, wonder) => {
  const { chapters } = wonder;

  test('leaves time to read each caption, and is over within a minute', () => {
    expect(chapters[0].from).toBe(0);
    const durations = chapters
      .slice(1)
      .map(({ from }, at) => durationOf(wonder, chapters[at].from, from));
    expect(Math.min(...durations)).toBeGreaterThan(4.5);
    expect(durationOf(wonder, 0, wonder.end ?? chapters.at(-1).from)).toBeLessThan(60);
  });

  test('has cells in sight as each chapter begins', () => {
    const scene = running(id);
    for (const { from } of chapters) {
      scene.at(from);
      const { x, y, width, height } = cueAt(wonder, from).shot;
      const seen = box(...[x - width / 2, y - height / 2, width, height].map(Math.round));
      expect(scene.cells(seen).root, `at ${from}`).not.toBeNull();
    }
  });
});
