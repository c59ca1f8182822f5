import fc from 'fast-check';
import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { keepOnBoard } from '../../src/core/geometry/keep-on-board.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';

export const TWO_STATE_RULES = ['B3/S23', 'B36/S23', 'B2-a/S12', 'B2/S34H', 'B3/S23:T150,141'];
export const ALL_RULES = [...TWO_STATE_RULES, '/2/3', '345/2/4:P131,170', '23/3/256'];

const near = fc.integer({ min: -70, max: 70 });
const words = fc.stringMatching(/^[A-Za-zé☃]([ -~]{0,20}[a-z.])?$/);

/** Runs of cells across block borders, around an origin that `reach` keeps near or far. */
export function anyPattern(rules, reach = 40n) {
  const far = fc.bigInt({ min: -reach, max: reach });
  return fc
    .record({
      rulestring: fc.constantFrom(...rules).map(parseRulestring),
      runs: fc.array(fc.tuple(near, near, fc.integer({ min: 1, max: 70 }), fc.nat(254))),
      origin: fc.record({ x: far, y: far }),
      generation: fc.bigInt({ min: 0n, max: reach }),
      name: words,
      author: words,
      comments: fc.array(words, { maxLength: 3 }),
    })
    .map(({ rulestring, runs, origin, ...rest }) => {
      const builder = new CellsBuilder();
      for (const [x, y, length, state] of runs) {
        builder.setRun(x, y, length, 1 + (state % (rulestring.rule.states - 1)));
      }
      const cells = keepOnBoard(rulestring.topology, builder.build(origin));
      return createPattern({ ...rest, ...rulestring, cells });
    });
}
