import { expect, test } from 'vitest';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { RULE_PRESETS, startingPattern } from '../../src/library/rule-presets.ts';
import { nodeEngines } from '../../src/node/engines.ts';

const PHONE = { width: 95, height: 170 };

test.each(RULE_PRESETS)(
  '$name is still lively after 100 generations',
  async ({ name, starter }) => {
    const rule = parseRule(name);
    const createEngine = await nodeEngines([rule]);
    for (const seed of [1, 2, 3]) {
      const engine = createEngine(startingPattern(rule, starter, PHONE, seed));
      engine.advance(100n);
      const before = engine.snapshot();
      engine.advance(2n);
      expect(sameCells(engine.snapshot(), before), `seed ${seed}`).toBe(false);
    }
  },
);
