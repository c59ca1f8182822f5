import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { mapStates } from '../../src/core/cells/states.ts';
import { plane, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { cellsIn } from '../../src/world/cells-in.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { rewritten } from '../../src/world/rewrites.ts';
import { anyRule, boundedTopology, pointOn, soupOn } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';
import { goTo, send } from '../support/worlds.ts';

const worldOf = (parts) => new LocalWorld(createPattern(parts), builds.simd, () => 0);
const shown = (world) => drawingOf(world.pattern().cells);

test('place clears a box and sets cells, as one undo, and keeps the generation', () => {
  const world = worldOf({ cells: picture`ooooo`, generation: 7n });
  const clear = { x: 1n, y: 0n, width: 3n, height: 1n };
  world.apply({ type: 'place', clear, cells: picture`..o ..o` });
  expect(shown(world)).toBe('o.o.o\n..o..');
  expect(world.status().generation).toBe(7n);
  world.apply({ type: 'undo' });
  expect(shown(world)).toBe('ooooo');
});

test('place leaves out what the board has no room for and the rule no state for', () => {
  const world = worldOf({ topology: plane(4, 4), cells: picture`o` });
  world.apply({ type: 'place', cells: moveCells(picture`o2ooo`, -1n, 0n) });
  expect(listOf(world.pattern().cells)).toEqual(['-1,0=1', '0,0=1', '1,0=1']);
});

test('a running world waits after cells are placed', () => {
  const world = worldOf({});
  world.apply({ type: 'play' });
  world.apply({ type: 'place', cells: picture`ooo` });
  expect(world.status()).toMatchObject({ running: true, held: true });
});

test('live cells that were cut from among dying ones can be placed in Life', () => {
  const world = worldOf({});
  const cells = crop(picture`oo.3`, { x: 0n, y: 0n, width: 2n, height: 1n });
  world.apply({ type: 'place', cells });
  expect(shown(world)).toBe('oo');
});

test('a stamp or copy that is made in place is the same as one made of the whole world', () => {
  const rules = fc.oneof(
    anyRule,
    fc.constantFrom('LifeHistory', 'WireWorld', 'R2,C0,M1,S6..9,B7..8,NM').map(parseRule),
  );
  const side = fc.bigInt(0n, 20n);
  const cases = fc.oneof(fc.constant(UNBOUNDED), boundedTopology).chain((topology) =>
    fc.record({
      topology: fc.constant(topology),
      cells: soupOn(topology),
      stamp: soupOn(topology, 9n),
      box: fc
        .tuple(pointOn(topology), side, side)
        .map(([at, width, height]) => ({ ...at, width, height })),
    }),
  );
  const engines = fc.constantFrom('auto', 'tiles', 'hashlife');
  fc.assert(
    fc.property(rules, cases, engines, fc.nat(3), (rule, made, choice, steps) => {
      const { topology, cells, stamp, box } = made;
      fc.pre(rule.kind !== 'larger-than-life' || topology === UNBOUNDED);
      const world = worldOf({ rule, topology, cells });
      const before = send(world, { type: 'engine', choice }, goTo(steps));
      expect(listOf(cellsIn(world, box))).toEqual(listOf(crop(world.pattern().cells, box)));

      const place = { type: 'place', cells: mapStates(stamp, () => 1 + (steps % 2)), clear: box };
      const whole = worldOf(rewritten(world.pattern(), place));
      expect(send(world, place)).toEqual(send(whole));
      expect(send(world, 'undo')).toEqual(before);
      expect(send(world, 'redo', goTo(steps + 3))).toEqual(send(whole, goTo(steps + 3)));
    }),
  );
});

test('a stamp beyond the reach of tiles is placed, if the world’s other cells go', () => {
  const world = worldOf({ cells: picture`oo` });
  const clear = { x: 0n, y: 0n, width: 2n, height: 1n };
  const place = { type: 'place', cells: moveCells(picture`o`, 2n ** 40n, 0n), clear };
  send(world, { type: 'engine', choice: 'tiles' }, place);
  expect(listOf(world.pattern().cells)).toEqual([`${2 ** 40},0=1`]);
  send(world, 'undo');
  expect(listOf(world.pattern().cells)).toEqual(['0,0=1', '1,0=1']);
});
