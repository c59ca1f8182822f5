import { expect, test } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, picture } from '../support/picture.ts';
import { at, goTo, opened, saveOf, scrubbed, send } from '../support/worlds.ts';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';

const worldOf = (rule, cells) =>
  new LocalWorld(createPattern({ rule: parseRule(rule), cells }), builds.simd);
const shown = (world) => drawingOf(world.pattern().cells);
const row = (...states) => cellsOf(states.map((state, x) => ({ x: BigInt(x), y: 0n, state })));

test.each([
  ['LifeHistory', picture`o23456o`, 'Life', 'o.o.o.o'],
  ['LifeHistory', picture`o23456o`, '345/2/9', 'o.o.o.o'],
  ['LifeHistory', picture`o23456o`, 'Langtons-Ant', 'o.o.o.o'],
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

test('a stroke paints the chosen state, and erases if it begins on that state', () => {
  const world = worldOf('LifeHistory', picture`o4o`);
  const stroke = (state, ...xs) => {
    world.apply({ type: 'stroke', state, points: xs.map((x) => ({ x, y: 0n })) });
    world.apply({ type: 'endStroke' });
    return shown(world);
  };
  expect([stroke(6, 0n, 3n), stroke(4, 1n, 2n), stroke(9, 1n)]).toEqual(['64o6', '6..6', '6o.6']);
});

test('the timeline goes back through History with every mark', () => {
  const world = worldOf('LifeHistory', picture`.o.4 ..5. 3oo6`);
  for (const generation of [300n, 0n]) {
    world.apply({ type: 'goTo', generation });
    while (world.idleFor() !== Infinity) world.work(50);
    expect(world.generation).toBe(generation);
  }
  expect(shown(world)).toBe('.o.4\n..5.\n3oo6');
});

test.each([
  ['LifeHistory', 6],
  ['LifeSuper', 25],
  ['WireWorld', 3],
  ['345/2/256', 255],
])('what is drawn in a state of %s outlasts a save, with its past and its undo', (rule, state) => {
  const world = worldOf('Life', picture`ooo`);
  const reshape = (to) => ({ type: 'reshape', rule: parseRule(to) });
  send(world, reshape(rule), { type: 'toggle', at: at(9, 0), state }, goTo(2));
  send(world, { type: 'stroke', points: [at(9, 5)], state }, 'endStroke', reshape('Life'));
  const reopened = opened(saveOf(world));
  expect(send(reopened, 'undo')).toEqual(send(world, 'undo'));
  expect(send(reopened)[2]).toContain(`9,5=${state}`);
  expect(scrubbed(reopened)).toEqual(scrubbed(world));
});
