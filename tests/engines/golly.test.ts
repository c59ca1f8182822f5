import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centred } from '../../src/core/cells/cells.ts';
import { isUnbounded, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { keepOnBoard } from '../../src/core/geometry/keep-on-board.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { strobes } from '../../src/core/rules/life-like.ts';
import { writePattern } from '../../src/formats/write.ts';
import { boundedTopology, RULE_FAMILIES, soupOn } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { throughGolly } from '../support/golly.ts';
import { boardsFor, largerThanLife } from '../support/larger-than-life.ts';
import { drawingOf, listOf } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

describeWith('bgolly')('random soups run as in Golly', () => {
  test.each(Object.entries(RULE_FAMILIES))('under %s rules', (_, rules) => {
    const folder = scratchFolder();
    const patterns = fc.oneof(fc.constant(UNBOUNDED), boundedTopology).chain((topology) =>
      fc
        .record({
          rule: rules,
          cells: soupOn(topology).map((cells) => keepOnBoard(topology, cells)),
        })
        .map((parts) => createPattern({ ...parts, topology })),
    );
    const property = fc.property(patterns, fc.bigInt(1n, 40n), (pattern, generations) => {
      const golly = throughGolly(writePattern(pattern, 'rle'), pattern, folder, generations);
      const shown = strobes(pattern.rule) ? drawingOf : (cells) => listOf(cells).join(' ');
      for (const name of isUnbounded(pattern.topology) ? ['tiles', 'hashlife'] : ['tiles']) {
        const engine = builds.simd(pattern, { engine: name, memory: 16 });
        engine.advance(generations);
        expect(shown(engine.snapshot())).toBe(shown(golly.cells));
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('under Larger than Life, in the notation and the shapes that every Golly has', () => {
    const folder = scratchFolder();
    const rules = largerThanLife({
      shapes: () => fc.constantFrom('M', 'N', 'C'),
      ranges: fc.integer({ min: 1, max: 12 }),
      middles: fc.constantFrom('M0', 'M1'),
    });
    const patterns = rules.chain((rule) =>
      boardsFor(rule, false).chain((topology) =>
        soupOn(topology, 30n).map((cells) =>
          createPattern({ rule, topology, cells: keepOnBoard(topology, cells) }),
        ),
      ),
    );
    const property = fc.property(patterns, fc.bigInt(1n, 12n), (pattern, generations) => {
      const golly = throughGolly(writePattern(pattern, 'rle'), pattern, folder, generations);
      const engine = builds.simd(pattern);
      engine.advance(generations);
      expect(writePattern({ ...pattern, cells: centred(engine.snapshot()) }, 'rle')).toBe(
        writePattern({ ...pattern, cells: centred(golly.cells) }, 'rle'),
      );
    });
    fc.assert(property, { numRuns: 30 });
  });
});
