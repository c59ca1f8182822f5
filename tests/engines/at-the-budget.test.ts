// An engine that keeps running out of room has the same cells as one that never does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_CELLS } from '../../src/core/cells/cells.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { LimitError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { cellsThatFit } from '../../src/world/rewrites.ts';
import { builds } from '../support/engines.ts';

const [place, side] = [fc.bigInt(-900n, 300n), fc.bigInt(1n, 900n)];
const box = fc.record({ x: place, y: place, width: side, height: side });
const move = fc.record({
  type: fc.constantFrom('run', 'run', 'run', 'stamp', 'erase', 'tap', 'load', 'keep', 'go back'),
  box,
  seed: fc.nat(),
});

/** Says whether it was done. */
function fits(change) {
  try {
    change();
    return true;
  } catch (error) {
    if (error instanceof LimitError) return false;
    throw error;
  }
}

function play(create, rulestring, options, moves) {
  const pattern = createPattern(rulestring);
  const [tight, roomy] = [create(pattern, options), create(pattern, { engine: 'tiles' })];
  let kept = [NO_CELLS, 0n];
  let refusals = 0;
  for (const { type, box, seed } of moves) {
    const cells = () => cellsThatFit(rulestring, soup(box, 0.05, seededRandom(seed)));
    const changes = {
      run: (engine) => engine.advance(BigInt(seed % 60)),
      stamp: (engine) => engine.place(cells()),
      erase: (engine) => engine.place(NO_CELLS, box),
      tap: (engine) => engine.edit([{ x: box.x, y: box.y, state: 1 }]),
      load: (engine) => engine.load(cells(), 0n),
      keep: () => (kept = [tight.snapshot(), tight.generation]),
      'go back': (engine) => engine.load(...kept),
    };
    if (fits(() => changes[type](tight))) {
      changes[type](roomy);
    } else {
      refusals++;
      expect(type, 'whatever it held, it loads again').not.toBe('go back');
      // An edit may be left half done.
      if (type === 'run') roomy.advance(tight.generation - roomy.generation);
      else if (type !== 'load') roomy.load(tight.snapshot(), tight.generation);
    }
    expect(tight.generation).toBe(roomy.generation);
    expect(sameCells(tight.snapshot(), roomy.snapshot())).toBe(true);
  }
  return refusals;
}

test.each([
  ['B2/S', 'auto', 0.1],
  ['B2/S:P0,700', 'tiles', 0.12],
  ['B2/S0/3:T1000,900', 'tiles', 0.2],
  ['B2/S:K1000*,900', 'tiles', 0.12],
  ['B2/SHistory:T1001,900', 'tiles', 0.3],
  ['WireWorld:T1000,900', 'tiles', 0.6],
  ['R2,C0,M0,S1..4,B2..3,NM', 'tiles', 1],
])('%s on %s, in %d MB', (notation, engine, memory) => {
  const moves = fc.noBias(fc.array(move, { minLength: 8, maxLength: 14 }));
  let refusals = 0;
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(builds)), moves, (create, moves) => {
      refusals += play(create, parseRulestring(notation), { engine, memory, tight: true }, moves);
    }),
    { numRuns: 8 },
  );
  expect(refusals).toBeGreaterThan(0);
});
