import { expect, test, vi } from 'vitest';
import { packTree } from '../../src/core/cells/packed-cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { listLines, WRITABLE_FORMATS } from '../../src/formats/format.ts';
import { macrocellLines } from '../../src/formats/macrocell-writer.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { shareHandlers } from '../../src/worker/requests/share.ts';
import { patternOf } from '../../src/worker/taking-turns.ts';
import { writeFile } from '../../src/worker/write-file.ts';
import { at, goTo, send, toggle, worldOf } from '../support/worlds.ts';

const soupOf = (side, density) =>
  soup({ ...at(-7, 3), width: side, height: side }, density, seededRandom(1));

/** Every look at the clock finds that the turn is over. */
function withSlowClock(onTestFinished) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
}

test.for(WRITABLE_FORMATS)('a %s file is the same in many turns as in one', async (format, t) => {
  const pattern = createPattern({ cells: soupOf(600n, 0.3), name: 'Größer' });
  withSlowClock(t.onTestFinished);
  let hadTurn = false;
  setTimeout(() => (hadTurn = true));
  const { file, whyTooLarge } = await writeFile(pattern, format);
  expect([hadTurn, whyTooLarge]).toEqual([true, undefined]);
  expect(await file.text()).toBe(writePattern(pattern, format));
});

test('a file that is dropped is written no further', async (t) => {
  withSlowClock(t.onTestFinished);
  const sharing = new AbortController();
  const writing = writeFile(createPattern({ cells: soupOf(600n, 0.3) }), 'rle', sharing.signal);
  sharing.abort();
  await expect(writing).rejects.toThrow(/abort/);
});

test.each(['Life', '/2/3'])(
  'a Macrocell of %s that forgets its nodes has the same cells',
  (rule) => {
    const pattern = createPattern({ cells: soupOf(500n, 0.02), rule: parseRule(rule) });
    const [whole, forgetful] = [Infinity, 100].map((most) =>
      listLines(macrocellLines(pattern, most)),
    );
    expect(forgetful.length).toBeGreaterThan(whole.length);
    expect(sameCells(readPattern(forgetful.join('\n')).pattern.cells, pattern.cells)).toBe(true);
  },
);

function largeWorld(onTestFinished) {
  const world = worldOf({ cells: soupOf(2000n, 0.05) });
  world.apply(toggle(0, 0));
  withSlowClock(onTestFinished);
  return world;
}

test('a large world is packed in turns', async (t) => {
  const world = largeWorld(t.onTestFinished);
  const prepare = vi.spyOn(world, 'prepareToSave');
  expect(sameCells((await patternOf({ world })).cells, world.pattern().cells)).toBe(true);
  expect(prepare.mock.calls.length).toBeGreaterThan(2);
});

test('if it is cleared meanwhile, no empty copy is given for it', async (t) => {
  const world = largeWorld(t.onTestFinished);
  const packing = patternOf({ world });
  world.apply({ type: 'clear' });
  await expect(packing).rejects.toThrow('the world was edited');
});

test('a world with room for one keyframe shares that with its file, and can still go back', async () => {
  const world = worldOf({ cells: soupOf(200n, 0.3) }, 12_000);
  const [first, second] = [send(world, goTo(1)), send(world, goTo(2))];
  send(world, toggle(500, 500));
  await shareHandlers({}, { world }).writeFile('rle');
  const { latest } = world.destination.timeline;
  expect([...latest.keyframes][0].tree).toBe(packTree(world.pattern().cells));
  expect(latest.cause.previous.keyframes.size).toBe(0);
  expect([send(world, 'undo'), send(world, 'stepBack')]).toEqual([second, first]);
});
