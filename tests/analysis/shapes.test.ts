import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apgcodeOf } from '../../src/analysis/apgcode.ts';
import { posesOf } from '../../src/analysis/poses.ts';
import { cellsOfShape, formatShape, shapeOf } from '../../src/analysis/shape.ts';
import { stepShape } from '../../src/analysis/sweep.ts';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { LIFE, parseRule } from '../../src/core/rules/rule-notation.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readApgcode } from '../../src/formats/apgcode.ts';
import { listOf } from '../support/picture.ts';

const ORIGIN = { x: 0n, y: 0n };
const RULES = ['B3/S23', 'B1/S012', 'B2/S34H', 'B13/S012V', 'B3/S2-i34q', '345/2/4'];

const shapes = (reach) => {
  const place = fc.bigInt(-reach, reach);
  return fc
    .array(fc.record({ x: place, y: place, state: fc.constant(1) }), {
      minLength: 1,
      size: 'max',
      maxLength: 40,
    })
    .map((cells) => shapeOf(cellsOf(cells), ORIGIN));
};
const rules = fc.constantFrom(...RULES).map(parseRule);
const formatPoses = (shape, rule) => posesOf(shape, rule).map(formatShape).sort();

test('a shape steps as the reference engine does', () => {
  fc.assert(
    fc.property(shapes(8n), rules, (shape, rule) => {
      const engine = new ReferenceEngine(createPattern({ rule, cells: cellsOfShape(shape) }));
      engine.advance(2n);
      expect(listOf(cellsOfShape(stepShape(stepShape(shape, rule), rule)))).toEqual(
        listOf(engine.snapshot()),
      );
    }),
  );
});

test('every pose of a shape has the same future', () => {
  fc.assert(
    fc.property(shapes(3n), rules, (shape, rule) => {
      fc.pre(stepShape(shape, rule).length > 0);
      const expected = formatPoses(stepShape(shape, rule), rule);
      for (const pose of posesOf(shape, rule)) {
        expect(formatPoses(stepShape(pose, rule), rule)).toEqual(expected);
      }
    }),
    { numRuns: 40 },
  );
});

test('an apgcode reads back as its shape, however wide the gaps', () => {
  fc.assert(
    fc.property(shapes(70n), (shape) => {
      const code = apgcodeOf({ period: 1, dx: 0, dy: 0, phases: [shape] }, LIFE);
      const read = shapeOf(readApgcode(code, expect.unreachable).cells, ORIGIN);
      expect(formatPoses(shape, LIFE)).toContain(formatShape(read));
    }),
  );
});
