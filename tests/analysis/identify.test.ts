import { expect, test } from 'vitest';
import { identify } from '../../src/analysis/identify.ts';
import { formatIdentity } from '../../src/analysis/wording.ts';
import { formatSpeed } from '../../src/core/geometry/motion.ts';
import { ORIENTATIONS, orientPoint } from '../../src/core/geometry/orientation.ts';
import { orient } from '../../src/core/geometry/orient-cells.ts';
import { LIBRARY, patternOf } from '../../src/library/library.ts';
import { context, drawn, named } from './context.ts';

const PERIODIC = LIBRARY.filter(({ kind }) => /still life|oscillator|spaceship/.test(kind));

test.each(PERIODIC)('$name is itself in every phase and orientation', (entry) => {
  const {
    name,
    kind,
    claims: { period = 1, shift = [0, 0] },
  } = entry;
  const pattern = patternOf(entry);
  const engine = context.load(pattern);
  const phases = Array.from({ length: period }, () => (engine.advance(1n), engine.snapshot()));
  const { apgcode } = identify(pattern, context);
  // An apgcode has no room for dying cells.
  if (pattern.rule.states === 2) expect(apgcode).toMatch(/^x[spq]\d+_\w+$/);
  else expect(apgcode).toBeUndefined();

  for (const orientation of ORIENTATIONS) {
    const { x, y } = orientPoint({ x: BigInt(shift[0]), y: BigInt(shift[1]) }, orientation);
    const expected = { name, kind, period, dx: Number(x), dy: Number(y), apgcode };
    for (const phase of phases) {
      expect(identify({ ...pattern, cells: orient(phase, orientation) }, context)).toEqual(
        expected,
      );
    }
  }
});

test.each(
  Object.entries({
    block: 'xs4_33',
    blinker: 'xp2_7',
    glider: 'xq4_153',
    beehive: 'xs6_696',
    pentadecathlon: 'xp15_4r4z4r4',
    loaf: 'xs7_2596',
    toad: 'xp2_7e',
    beacon: 'xp2_318c',
    lwss: 'xq4_6frc',
    pulsar: 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401',
  }),
)('the apgcode of the %s is %s', (name, apgcode) => {
  expect(identify(named(name), context).apgcode).toBe(apgcode);
});

test('what dies says when, and what does not repeat says how long it was watched', () => {
  expect(identify(named('diehard'), context)).toMatchObject({ kind: 'dies', generations: 130 });
  expect(formatIdentity(identify(drawn('.'), context))).toBe('empty');
  const gun = identify(named('gosper-glider-gun'), context, 500);
  expect(gun).toMatchObject({ kind: 'unknown', period: 0, name: 'Gosper glider gun' });
  expect(formatIdentity(gun)).toBe('does not repeat within 500 generations');
});

test('it never guesses', () => {
  expect(identify(drawn('oo o.'), context).kind, 'becomes a block').toBe('unknown');
  expect(identify(named('pentadecathlon'), context, 14).kind).toBe('unknown');
  expect(identify(named('pentadecathlon'), context, 15).kind).toBe('oscillator');
});

test('other rules have their own objects, and no names from Life', () => {
  expect(identify(drawn('o. .o', 'B2/S'), context)).toMatchObject({ period: 2, apgcode: 'xp2_12' });
  expect(identify(drawn('oo oo', 'B36/S23'), context).name).toBeUndefined();
  const ship = identify(drawn('oo 22', '/2/3'), context);
  expect(ship).toEqual({
    kind: 'spaceship',
    period: 1,
    dx: 0,
    dy: -1,
    name: 'Brian’s Brain photon',
  });
  expect(formatIdentity(ship)).toContain('spaceship, c orthogonal, period 1, heading north');
});

test('what needs the edges of its board has a period, but no code', () => {
  const stripe = drawn('o', 'B3/S23:T1,2');
  expect(identify(stripe, context)).toEqual({ kind: 'still life', period: 1, dx: 0, dy: 0 });
  expect(identify(drawn('.o. ..o ooo', 'B3/S23:P30,30'), context).kind).toBe('unknown');
});

test('a rule with B0 is refused', () => {
  expect(() => identify(drawn('o', 'B03/S23'), context)).toThrow(/B0/);
});

test.each([
  [4, 1, -1, 'c/4 diagonal'],
  [4, -2, 0, 'c/2 orthogonal'],
  [7, 0, 2, '2c/7 orthogonal'],
  [96, 8, 8, 'c/12 diagonal'],
  [6, -1, -2, '(2,1)c/6 oblique'],
])('period %i and a shift of %i,%i is %s', (period, dx, dy, speed) => {
  expect(formatSpeed({ period, dx, dy })).toBe(speed);
});
