import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { plane } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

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
