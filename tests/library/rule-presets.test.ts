import { expect, test } from 'vitest';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { RULE_PRESETS, startingPattern } from '../../src/library/rule-presets.ts';
import { nodeEngines } from '../../src/node/engines.ts';

const PHONE = { width: 95, height: 170 };

test.each(RULE_PRESETS)(
  '$name gets going, and does not die out',
  async ({ name, notation = name, starter }) => {
    const rule = parseRule(notation);
    const createEngine = await nodeEngines([rule]);
    for (const seed of [1, 2]) {
      const engine = createEngine(startingPattern(rule, starter, PHONE, seed));
      engine.advance(10n);
      const before = engine.snapshot();
      engine.advance(2n);
      expect(sameCells(engine.snapshot(), before), `seed ${seed}`).toBe(false);
      engine.advance(50n);
      expect(engine.population(), `seed ${seed}`).toBeGreaterThan(40n);
    }
  },
);
