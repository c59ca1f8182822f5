// Stamps and selections on a real world. Places are given in cells, and touched in their middles.
import { describe, expect, test } from 'vitest';
import { advanceAlone, rewindAlone } from '../../src/analysis/retime.ts';
import { DEGREE, similarity } from '../../src/camera/matrix.ts';
import { DEFAULT_VIEW, middleOfCell } from '../../src/camera/view.ts';
import { moveCells } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { movePiece, orientPiece } from '../../src/core/cells/piece.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { encloses } from '../../src/core/geometry/box.ts';
import { FLIP_X, FLIP_Y, TURN_RIGHT } from '../../src/core/geometry/orientation.ts';
import { plane } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { flipAsSeen } from '../../src/ui/features/editing/tools/ways-to-turn.ts';
import { SelectTool } from '../../src/ui/features/editing/tools/select-tool.ts';
import { Selection } from '../../src/ui/features/editing/tools/selection.ts';
import { StampTool } from '../../src/ui/features/editing/tools/stamp-tool.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

const box = (...numbers) => {
  const [x, y, width, height] = numbers.map(BigInt);
  return { x, y, width, height };
};
const turnedBy = (degrees) => ({ ...DEFAULT_VIEW, matrix: similarity(24, degrees * DEGREE) });

function benchOf(parts = {}, view = DEFAULT_VIEW) {
  const world = new LocalWorld(createPattern(parts), builds.simd);
  const at = ([x, y]) => middleOfCell(view, { x: BigInt(x), y: BigInt(y) });
  const bench = {
    world,
    at,
    done: Promise.resolve(),
    view: () => view,
    inSight: () => box(-8, -8, 16, 16),
    topology: () => world.topology,
    rule: () => world.rule,
    bounds: async () => world.bounds(),
    retime: async (cells, topology, way) =>
      (way === 'advance' ? advanceAlone : rewindAlone)(
        createPattern({ rule: world.rule, cells, topology }),
        builds.simd,
      ),
    cellsIn: async (area) => crop(world.pattern().cells, area),
    apply: async (command) => world.apply(command),
    perform: (work) => (bench.done = bench.done.then(work)),
    shown: () => bench.done.then(() => drawingOf(world.pattern().cells)),
    drag(tool, from, to, end = 'finish') {
      const drag = tool.startDrag(at(from), 0);
      drag.move(at(to));
      drag[end](0);
    },
  };
  return bench;
}

describe('a stamp', () => {
  const hook = picture`ooo o..`;

  test('goes where it is tapped, and is placed by a tap on it', async () => {
    const bench = benchOf();
    const tool = new StampTool(bench, hook);
    tool.tap(bench.at([6, 6]));
    expect(await bench.shown()).toBe('');
    tool.tap(bench.at([5, 5]));
    expect(await bench.shown()).toBe('ooo\no..');
    expect(bench.world.bounds()).toEqual(box(5, 5, 3, 2));
  });

  test('is dragged, unless the finger misses it or a second one lands', () => {
    const bench = benchOf({}, turnedBy(130));
    const tool = new StampTool(bench, hook);
    const { x, y } = tool.ghost.value.box;
    expect(tool.startDrag(bench.at([7, 7]), 0)).toBeUndefined();
    bench.drag(tool, [0, 0], [4, -2], 'interrupt');
    expect(tool.ghost.value.box).toMatchObject({ x, y });
    bench.drag(tool, [0, 0], [4, -2]);
    expect(tool.ghost.value.box).toMatchObject({ x: x + 4n, y: y - 2n });
  });

  test('follows the mouse, and waits where it was left while the mouse is away', () => {
    const bench = benchOf();
    const tool = new StampTool(bench, picture`o`);
    bench.drag(tool, [0, 0], [2, 3]);
    tool.aim({ x: 9n, y: 9n });
    expect(tool.ghost.value.box).toEqual(box(9, 9, 1, 1));
    tool.aim(undefined);
    expect(tool.ghost.value.box).toEqual(box(2, 3, 1, 1));
  });

  test('lands whole and in sight when dropped at random, facing any way', async () => {
    const random = seededRandom(1);
    const faces = new Set();
    for (let drop = 0; drop < 40; drop++) {
      const bench = benchOf();
      new StampTool(bench, hook).drop(random);
      faces.add(await bench.shown());
      expect(encloses(bench.inSight(), bench.world.bounds())).toBe(true);
    }
    expect(faces.size).toBe(8);
  });

  test('is refused by a board that is too small', async () => {
    const bench = benchOf({ topology: plane(3, 3) });
    new StampTool(bench, picture`oooo`).place();
    await expect(bench.done).rejects.toThrow('the board has no room for 4 × 1');
  });
});

describe('a selection', () => {
  function selecting(parts, view) {
    const bench = benchOf(parts, view);
    const selection = new Selection(bench);
    return { bench, selection, tool: new SelectTool(bench, selection) };
  }
  const oneRight = (piece) => movePiece(piece, 1n, 0n);

  test.each([0, 37, 90, 200])('is drawn, resized and moved in a view turned by %i°', async (by) => {
    const { bench, selection, tool } = selecting(
      { cells: picture`o..... ...... ..o..o` },
      turnedBy(by),
    );
    bench.drag(tool, [3, 3], [0, 0]);
    expect(selection.box.value).toEqual(box(0, 0, 4, 4));
    bench.drag(tool, [3, 3], [3, 4]);
    expect(selection.box.value).toEqual(box(0, 0, 4, 5));
    bench.drag(tool, [1, 2], [2, 2]);
    expect(await bench.shown()).toBe('o....\n.....\n..o.o');
    expect(selection.box.value).toEqual(box(1, 0, 4, 5));
  });

  test('is made by two taps, and let go by a tap outside', () => {
    const { bench, selection, tool } = selecting();
    for (const place of [
      [2, 5],
      [-1, 3],
      [0, 4],
    ]) {
      tool.tap(bench.at(place));
    }
    expect(selection.box.value).toEqual(box(-1, 3, 4, 3));
    tool.tap(bench.at([9, 9]));
    expect(selection.box.value).toBeUndefined();
  });

  test('is as it was after a drag that a second finger cut short', async () => {
    const { bench, selection, tool } = selecting({ cells: picture`o` });
    selection.select(box(-2, -2, 5, 5));
    bench.drag(tool, [7, 7], [9, 9], 'interrupt');
    bench.drag(tool, [0, 0], [3, 3], 'interrupt');
    await bench.done;
    expect([selection.box.value, tool.ghost.value]).toEqual([box(-2, -2, 5, 5), undefined]);
    expect(bench.world.status().canUndo).toBe(false);
  });

  test('goes back with its cells on undo, and forth on redo', async () => {
    const { bench, selection } = selecting({ cells: picture`oo` });
    const leftAfter = async (way) => {
      bench.world.apply({ type: way });
      await selection.retrace(way);
      return selection.box.value.x;
    };
    selection.select(box(0, 0, 2, 1));
    await selection.carry(oneRight);
    await selection.carry(oneRight);
    await selection.erase();
    expect(await leftAfter('undo')).toBe(2n);
    expect(await leftAfter('undo')).toBe(1n);
    expect(await leftAfter('undo')).toBe(0n);
    expect(await leftAfter('redo')).toBe(1n);
  });

  test('passes over other cells without sweeping them up', async () => {
    const { bench, selection } = selecting({ cells: picture`o.o ..o` });
    selection.select(box(0, 0, 1, 2));
    for (let step = 0; step < 4; step++) await selection.carry(oneRight);
    expect(await bench.shown()).toBe('o.o\no..');
  });

  test('forgets what lay beneath once the world has changed', async () => {
    const { bench, selection } = selecting({ cells: picture`oo` });
    selection.select(box(0, 0, 1, 1));
    await selection.carry(oneRight);
    bench.world.apply({ type: 'clear' });
    await selection.carry(oneRight);
    expect(await bench.shown()).toBe('');
  });

  test('stops at the edge of the board, and will not turn where it has no room', async () => {
    const { bench, selection } = selecting({ cells: picture`oo`, topology: plane(6, 3) });
    selection.select(box(-1, 0, 9, 1));
    await selection.carry(oneRight);
    expect(bench.world.bounds()).toEqual(box(0, 0, 2, 1));
    const turning = selection.carry((piece) => orientPiece(piece, TURN_RIGHT));
    await expect(turning).rejects.toThrow('no room for 1 × 4');
  });

  test('is filled, with a symmetry if one is asked for, up to a limit', async () => {
    const { bench, selection } = selecting();
    selection.select(box(3, 1, 8, 5));
    await selection.fill(0.5, seededRandom(1), 'mirror');
    const rows = (await bench.shown()).split('\n');
    expect(rows).toHaveLength(5);
    expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
    selection.select(box(0, 0, 2049, 2048));
    await expect(selection.fill(0.5, seededRandom(1))).rejects.toThrow('at most 2048 × 2048');
  });
});

test('a flip goes by the screen, however the board is turned', () => {
  const flips = [0, 80, 170].map((degrees) => flipAsSeen(turnedBy(degrees), 'left and right'));
  expect(flips).toEqual([FLIP_X, FLIP_Y, FLIP_X]);
});

describe('retiming', () => {
  const glider = picture`.o. ..o ooo`;
  const HISTORY = parseRule('LifeHistory');
  const later = (parts, generations) => {
    const engine = builds.simd(createPattern(parts));
    engine.advance(generations);
    return engine.snapshot();
  };
  function selecting(parts, area) {
    const bench = benchOf(parts);
    const selection = new Selection(bench);
    selection.select(area);
    return { ...bench, selection, cells: () => listOf(bench.world.pattern().cells) };
  }

  test('a selected glider flies on while the blinker beside it waits, and undo takes it back', async () => {
    const blinker = moveCells(picture`ooo`, 4n, 0n);
    const cells = overlay(glider, blinker);
    const bench = selecting({ cells }, box(0, 0, 3, 3));
    for (let step = 0; step < 8; step++) await bench.selection.retime('advance');
    expect(bench.cells()).toEqual(listOf(overlay(moveCells(glider, 2n, 2n), blinker)));
    expect(bench.world.generation).toBe(0n);
    for (let step = 0; step < 8; step++) bench.world.apply({ type: 'undo' });
    expect(bench.cells()).toEqual(listOf(cells));
  });

  test.each([
    ['gliders that fly apart', 'Life', picture`.o.....ooo ..o......o ooo.....o.`],
    ['an oscillator in two pieces', 'Life', later({ cells: picture`oooooooooo` }, 7n)],
    ['a ship with dying cells', '/2/3', picture`oo 22`],
  ])('rewinding undoes a generation of %s', async (_, name, cells) => {
    const rule = parseRule(name);
    const bench = selecting({ rule, cells: later({ rule, cells }, 1n) }, box(-9, -9, 30, 30));
    await bench.selection.retime('rewind');
    expect(bench.cells()).toEqual(listOf(cells));
  });

  test('what does not repeat is not rewound, and stays as it is', async () => {
    const cells = picture`.oo oo. .o.`;
    const bench = selecting({ cells }, box(0, 0, 3, 3));
    await expect(bench.selection.retime('rewind')).rejects.toThrow('many pasts');
    expect(bench.cells()).toEqual(listOf(cells));
  });

  test('in History, marks stay in place as a glider goes over them, either way', async () => {
    const parts = { rule: HISTORY, cells: picture`.o4. ..o. ooo. .44.` };
    const bench = selecting(parts, box(0, 0, 3, 3));
    await bench.selection.retime('advance');
    expect(bench.cells()).toEqual(listOf(later(parts, 1n)));
    bench.selection.select(box(0, 0, 4, 4));
    await bench.selection.retime('rewind');
    expect(bench.cells()).toEqual(listOf(picture`.o4. 2.o. ooo. .44.`));
  });

  test('all but the selection advances, as if that were not there', async () => {
    const bench = selecting({ cells: picture`ooo.ooo` }, box(0, 0, 3, 1));
    await bench.selection.advanceOthers();
    expect(drawingOf(bench.world.pattern().cells)).toBe('.....o\nooo..o\n.....o');
  });

  test('a stamp is placed in the phase that it was on its way to, with no trail', async () => {
    const bench = benchOf({ rule: HISTORY });
    const tool = new StampTool(bench, glider, parseRule('Life'));
    const { x, y } = tool.ghost.value.box;
    tool.retime('advance');
    tool.retime('advance');
    tool.place();
    await bench.done;
    const expected = moveCells(later({ cells: glider }, 2n), x, y);
    expect([listOf(bench.world.pattern().cells), tool.lead]).toEqual([listOf(expected), 2]);
  });
});

test.each([
  ['add', 'Life', 'oo.', 'o.o', 'ooo'],
  ['replace', 'Life', 'oo.', 'o.o', 'o.o'],
  ['toggle', 'Life', 'oo.', 'o.o', 'oo'],
  ['toggle', 'WireWorld', '33.', '323', '23'],
  ['add', 'LifeHistory', '436', 'o2o', '346'],
  ['toggle', 'LifeHistory', '3o4', 'ooo', '4.3'],
])('to %s, in %s, turns %s under %s into %s', async (mode, rule, under, stamp, expected) => {
  const bench = benchOf({ rule: parseRule(rule), cells: moveCells(picture(under), -1n, 0n) });
  const tool = Object.assign(new StampTool(bench, picture(stamp)), { mode });
  tool.place();
  expect(await bench.shown()).toBe(expected);
});

test('a stamp from History brings all its live cells to a world without marks', async () => {
  const bench = benchOf();
  new StampTool(bench, picture`o23456`, parseRule('LifeHistory')).place();
  expect(await bench.shown()).toBe('o.o.o');
});
