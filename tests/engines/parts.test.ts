// Reading and replacing a part of a world gives what the same does to its snapshot.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveCells, NO_CELLS } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { mapStates } from '../../src/core/cells/states.ts';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { cellsThatFit, rewritten } from '../../src/world/rewrites.ts';
import { builds } from '../support/engines.ts';
import { GLIDER } from '../support/known-patterns.ts';
import { listOf } from '../support/picture.ts';
import { at } from '../support/worlds.ts';

const [place, side] = [fc.bigInt(-170n, 100n), fc.bigInt(0n, 150n)];
const nearBox = fc.record({ x: place, y: place, width: side, height: side });
const vast = fc.constantFrom(2n ** 20n, 2n ** 60n, 2n ** 1100n);
/** Also a strip, or a half of everything. */
const anyBox = fc.oneof(
  { weight: 3, arbitrary: nearBox },
  fc.tuple(nearBox, vast).map(([box, far]) => ({ ...box, x: -far, width: 2n * far })),
  fc.tuple(place, vast).map(([y, far]) => ({ x: -far, y, width: 2n * far, height: far })),
);

/** Two soups over each other, in two of the rule's states. */
const cellsFor = ({ states }) => {
  const layer = fc
    .tuple(nearBox, fc.nat(), fc.integer({ min: 1, max: states - 1 }))
    .map(([box, seed, state]) => inState(soup(box, 0.3, seededRandom(seed)), state));
  return fc.tuple(layer, layer).map((layers) => overlay(...layers));
};

function inState(cells, state) {
  const widen = (square) =>
    square instanceof Uint32Array
      ? Uint32Array.from({ length: 9 * 32 }, (_, row) => square[row] ?? 0)
      : square && square.map(widen);
  return mapStates({ ...cells, root: widen(cells.root) }, () => state);
}

describe.each([
  ['B3/S23', 'tiles'],
  ['B3/S23', 'hashlife'],
  ['B3/S23:T150,131', 'tiles'],
  ['B3/S23:K150*,131', 'tiles'],
  ['B3/S23:P0,70', 'tiles'],
  ['345/2/19', 'tiles'],
  ['345/2/19', 'hashlife'],
  ['LifeSuper', 'tiles'],
  ['LifeHistory', 'hashlife'],
  ['WireWorld:T150,131', 'tiles'],
  ['WireWorld', 'hashlife'],
  ['R2,C5,M1,S6..9,B7..8,NM', 'tiles'],
  ['R2,C0,M1,S6..9,B7..8,NM:T150,131', 'tiles'],
])('%s on %s', (notation, name) => {
  const rulestring = parseRulestring(notation);
  const cells = cellsFor(rulestring.rule).map((made) => cellsThatFit(rulestring, made));

  test('copies a box, takes a stamp, and runs on as if it had been loaded so', () => {
    const build = fc.constantFrom(...Object.values(builds));
    fc.assert(
      fc.property(build, cells, cells, anyBox, (create, world, stamp, clear) => {
        const engine = create(createPattern({ ...rulestring, cells: world }), { engine: name });
        engine.advance(3n);
        const before = createPattern({ ...rulestring, cells: engine.snapshot(), generation: 3n });
        expect(sameCells(engine.cellsIn(clear), crop(before.cells, clear))).toBe(true);

        engine.place(stamp, clear);
        const after = rewritten(before, { type: 'place', cells: stamp, clear });
        expect(sameCells(engine.snapshot(), after.cells)).toBe(true);
        const loaded = create(after, { engine: name });
        for (const each of [engine, loaded]) each.advance(4n);
        expect(sameCells(engine.snapshot(), loaded.snapshot())).toBe(true);
      }),
      { numRuns: 15 },
    );
  });
});

test('auto moves to HashLife for a stamp of more cells than could be listed', () => {
  let vastStamp = moveCells(GLIDER, 1000n, 0n);
  while (vastStamp.level < 30) {
    const { root, level } = vastStamp;
    vastStamp = { ...vastStamp, level: level + 1, root: [root, root, root, root] };
  }
  const engine = builds.simd(createPattern({ cells: GLIDER }));
  engine.place(vastStamp);
  expect([engine.name, engine.population()]).toEqual(['hashlife', 5n + 5n * 4n ** 25n]);

  engine.place(NO_CELLS, { ...at(500, -(2 ** 40)), width: 2n ** 41n, height: 2n ** 41n });
  expect(listOf(engine.snapshot())).toEqual(listOf(GLIDER));
});

test.each(['B3/S23', 'R2,C0,M1,S6..9,B7..8,NM'])(
  'tiles of %s refuse a stamp that is out of reach, before they clear anything',
  (notation) => {
    const pattern = createPattern({ ...parseRulestring(notation), cells: GLIDER });
    const engine = builds.simd(pattern, { engine: 'tiles' });
    const clear = { ...at(-9, -9), width: 20n, height: 20n };
    expect(() => engine.place(moveCells(GLIDER, 2n ** 45n, 0n), clear)).toThrow(LimitError);
    expect(listOf(engine.snapshot())).toEqual(listOf(GLIDER));
  },
);
