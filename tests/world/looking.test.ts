import { expect, test } from 'vitest';
import { DEFAULT_VIEW, middleOfCell } from '../../src/camera/view.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { SelectTool } from '../../src/ui/features/editing/tools/select-tool.ts';
import { Selection } from '../../src/ui/features/editing/tools/selection.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, picture } from '../support/picture.ts';

function blinkerAfter(...commands) {
  const world = new LocalWorld(createPattern({ cells: picture`ooo` }), builds.simd);
  for (const type of commands) world.apply({ type });
  return world;
}

test.each([
  { before: ['play'], during: [], running: true },
  { before: [], during: [], running: false },
  { before: ['play'], during: ['step'], running: false },
  { before: ['play'], during: ['play', 'pause'], running: false },
  { before: [], during: ['play'], running: true },
])('after $before, and a look with $during in it, running is $running', (story) => {
  const world = blinkerAfter(...story.before);
  world.holdStill(true);
  world.holdStill(true);
  expect(world.idleFor()).toBe(Infinity);
  for (const type of story.during) world.apply({ type });
  world.holdStill(false);
  expect(world.status()).toMatchObject({ running: story.running, canUndo: false });
});

test('a world that is left in mid-look is found running', () => {
  const world = blinkerAfter('play');
  world.holdStill(true);
  world.leave();
  expect(world.status().running).toBe(true);
});

test('a drag in a world that runs on puts down the cells that it showed', async () => {
  const world = blinkerAfter();
  const at = (x, y) => middleOfCell(DEFAULT_VIEW, { x: BigInt(x), y: BigInt(y) });
  let done = Promise.resolve();
  const bench = {
    view: () => DEFAULT_VIEW,
    topology: () => world.topology,
    rule: () => world.rule,
    cellsIn: async (box) => crop(world.pattern().cells, box),
    apply: async (command) => world.apply(command),
    perform: (work) => (done = done.then(work)),
  };
  const selection = new Selection(bench);
  const tool = new SelectTool(bench, selection);
  selection.select({ x: -3n, y: -4n, width: 9n, height: 9n });

  const drag = tool.startDrag(at(1, 0));
  drag.move(at(21, 0));
  await done;
  expect(drawingOf(tool.ghost.value.cells)).toBe('ooo');
  world.apply({ type: 'step' });
  world.work(Infinity);
  drag.finish();
  await done;
  expect(drawingOf(world.pattern().cells)).toBe('ooo');
  expect(world.bounds()).toMatchObject({ x: 20n, y: 0n });
});
