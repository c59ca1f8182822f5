import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plane, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { encodePattern } from '../../src/storage/save-format.ts';
import { fromTreeJson } from '../../src/storage/tree-json.ts';
import { decodeContents } from '../../src/storage/world-reader.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { at, goTo, opened, saveOf, scrubbed, send, toggle, worldOf } from '../support/worlds.ts';

const GLIDER = picture`
  .o.
  ..o
  ooo`;
const DRAW_A_BLOCK = [toggle(0, 0), toggle(1, 0), toggle(0, 1), toggle(1, 1)];

const version2 = () =>
  fromTreeJson(readFileSync(new URL('world-version-2.json', import.meta.url), 'utf8'));

test.each([
  ['an edit that was undone', [goTo(100), toggle(9, 9), 'step', 'undo']],
  ['scrubbing to before an edit', [goTo(10), toggle(3, 3), goTo(20), goTo(5)]],
  ['scrubbing to an edit', [goTo(4), toggle(3, 3), toggle(3, 4), goTo(9), toggle(0, 0), goTo(4)]],
  [
    'edits of every kind',
    [
      goTo(2),
      { type: 'place', cells: GLIDER, clear: { ...at(-1, 2), width: 4n, height: 2n } },
      goTo(4),
      { type: 'reshape', topology: plane(6, 6) },
      goTo(6),
      { type: 'reshape', rule: parseRule('345/2/4'), topology: UNBOUNDED },
      goTo(9),
    ],
  ],
])('a save holds the whole timeline after %s', (_, commands) => {
  const world = worldOf({ cells: GLIDER });
  const present = send(world, ...commands);
  const again = opened(saveOf(world));
  expect(send(again)).toEqual(present);
  expect(again.timelineSummary().edits).toEqual(world.timelineSummary().edits);
  expect(scrubbed(again)).toEqual(scrubbed(world));
});

test('later edits are made again when a reopened world steps on', () => {
  const world = worldOf({ cells: GLIDER });
  const edited = send(world, goTo(10), toggle(9, 9));
  send(world, goTo(9));
  expect(send(opened(saveOf(world)), 'step')).toEqual(edited);
});

test('the graph is there after a save', () => {
  const world = worldOf({ cells: picture`oo o.` });
  send(world, goTo(3));
  expect(opened(saveOf(world)).timelineSummary().samples[0]).toMatchObject({ population: 3n });
});

test('past the budget the oldest edits are merged: the drawing and the latest stay', () => {
  const world = worldOf({}, 40_000);
  const states = [send(world, ...DRAW_A_BLOCK)];
  for (let x = 10; x < 110; x++) states.push(send(world, 'step', toggle(x, 0)));

  const save = saveOf(world);
  expect(save.timeline.edits.length).toBeLessThanOrEqual(31);
  const { type, generation } = save.timeline.edits[0];
  expect(type).toBe('merged');
  const again = scrubbed(opened(save));
  expect(again[0]).toEqual(states[0]);
  expect(again.slice(Number(generation))).toEqual(states.slice(Number(generation)));
  expect(Number(generation)).toBeLessThanOrEqual(90);
  expect(send(world, 'undo')[2]).toEqual(states[0][2]);
});

test('a drawing that is itself past the budget becomes the opening', () => {
  const world = worldOf({}, 10_000);
  const drawn = send(world, ...Array.from({ length: 50 }, (_, x) => toggle(x, 0)));
  send(world, goTo(5));
  expect(send(opened(saveOf(world)), goTo(0))).toEqual(drawn);
});

test('a save of version 1 still rewinds to its last edit', () => {
  const world = worldOf({ cells: GLIDER, generation: 5n });
  const [edited, source] = [send(world), encodePattern(world.pattern())];
  const present = send(world, goTo(30));
  const again = opened({ pattern: encodePattern(world.pattern()), source });
  expect([send(again), send(again, goTo(0))]).toEqual([present, edited]);
});

test('a save of version 2 opens, and always must', () => {
  const world = opened(version2());
  const drawingAt = (generation) => (
    send(world, goTo(generation)),
    drawingOf(world.pattern().cells)
  );
  expect(world.status()).toMatchObject({ generation: 1n, timeline: { start: 0n, end: 6n } });
  expect([0, 2, 3, 4].map(drawingAt)).toEqual(['ooo', 'oo\noo', 'oo.o\noo..', 'oo\noo']);
  expect(send(world, goTo(6))).toEqual([
    'B36/S23:P8,8',
    6n,
    ['-1,-1=1', '-1,0=1', '0,-1=1', '0,0=1'],
  ]);
});

test.each([
  ['no opening', (timeline) => delete timeline.opening],
  ['an edit of no known kind', (timeline) => (timeline.edits[1].type = 'paint')],
  ['an edit that is missing', (timeline) => (timeline.edits[1] = null)],
  ['a cell in no known state', (timeline) => (timeline.edits[0].cells = '2,0,-7')],
  ['edits out of order', (timeline) => timeline.edits.reverse()],
  ['an end before the present', (timeline) => (timeline.end = '0')],
])('a timeline with %s costs the world only its past', (_, damage) => {
  const save = version2();
  damage(save.timeline);
  expect(decodeContents(save)).toMatchObject({ pattern: { generation: 1n }, pastLost: true });
});

test('a later version is refused', () => {
  expect(() => decodeContents({ ...version2(), version: 3 })).toThrow(/newer version/);
});
