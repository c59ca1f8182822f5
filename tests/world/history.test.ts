import { expect, test } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';

const worldOf = (rule, cells) =>
  new LocalWorld(createPattern({ rule: parseRule(rule), cells }), builds.simd);
const shown = (world) => drawingOf(world.pattern().cells);
const row = (...states) => cellsOf(states.map((state, x) => ({ x: BigInt(x), y: 0n, state })));

test.each([
  ['LifeHistory', picture`o23456o`, 'Life', 'o.o.o.o'],
  ['LifeHistory', picture`o23456o`, '345/2/9', 'o.o.o.o'],
  ['LifeHistory', picture`o23456o`, 'HighLifeSuper', 'o23456o'],
  ['LifeSuper', row(6, 7, 8, 9, 10, 14, 25), 'LifeHistory', '634o2.o'],
  ['345/2/4', picture`o23o`, 'LifeHistory', 'o..o'],
])(
  'from %s (%#) to another rule, what lives stays alive, and undo brings all back',
  (from, cells, to, expected) => {
    const world = worldOf(from, cells);
    world.apply({ type: 'reshape', rule: parseRule(to) });
    expect(shown(world)).toBe(expected);
    world.apply({ type: 'undo' });
    expect([world.rule.notation, shown(world)]).toEqual([from, drawingOf(cells)]);
  },
);
