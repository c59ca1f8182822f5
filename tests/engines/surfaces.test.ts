// Klein bottles, cross-surfaces and spheres. Rule tables meet them in tables.test.ts.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepOnBoard } from '../../src/core/geometry/keep-on-board.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { strobes } from '../../src/core/rules/life-like.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { writePattern } from '../../src/formats/write.ts';
import { expectAgreement, patternOf, scriptOf } from '../support/agreement.ts';
import { anyRule } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { throughGolly } from '../support/golly.ts';
import { GLIDER } from '../support/known-patterns.ts';
import { drawingOf, listOf } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { twistedTopology } from '../support/twisted-boards.ts';

test('a glider goes twice round a Klein bottle before it is itself again', () => {
  const engine = builds.simd(
    createPattern({ cells: GLIDER, ...parseRulestring('B3/S23:K12*,12') }),
  );
  engine.advance(48n);
  const mirrored = drawingOf(GLIDER)
    .split('\n')
    .map((row) => [...row].reverse().join(''));
  expect(drawingOf(engine.snapshot())).toBe(mirrored.join('\n'));
  engine.advance(48n);
  expect(listOf(engine.snapshot())).toEqual(listOf(GLIDER));
});

test('random rules agree with the reference, through edits', () => {
  fc.assert(
    fc.property(scriptOf(anyRule, twistedTopology), (script) => expectAgreement(['auto'], script)),
    { numRuns: 40 },
  );
});

describeWith('bgolly')('beside Golly', () => {
  test('random soups run alike', () => {
    const folder = scratchFolder();
    const patterns = patternOf(anyRule, twistedTopology).map((pattern) => {
      return { ...pattern, cells: keepOnBoard(pattern.topology, pattern.cells), generation: 0n };
    });
    const property = fc.property(patterns, fc.bigInt(1n, 40n), (pattern, generations) => {
      const golly = throughGolly(writePattern(pattern, 'rle'), pattern, folder, generations);
      const shown = strobes(pattern.rule) ? drawingOf : (cells) => listOf(cells).join(' ');
      const engine = builds.simd(pattern, { memory: 16 });
      engine.advance(generations);
      expect(shown(engine.snapshot())).toBe(shown(golly.cells));
    });
    fc.assert(property, { numRuns: 40 });
  });
});
