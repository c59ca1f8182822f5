import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flattenTopology, unflattenTopology } from '../../src/core/geometry/flat-topology.ts';
import { ontoBoard, parseTopology } from '../../src/core/geometry/topology.ts';
import { imageOffsets } from '../../src/core/geometry/torus.ts';
import { boundedTopology } from '../support/arbitrary.ts';

const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });

test.each([
  ['P0,0', at(50, -50), at(50, -50)],
  ['P10,10', at(4, -5), at(4, -5)],
  ['P10,10', at(5, 0), undefined],
  ['P10,0', at(0, 99), at(0, 99)],
  ['T10,10', at(5, -6), at(-5, 4)],
  ['T10,0', at(25, 99), at(-5, 99)],
  ['T10+3,10', at(4, 5), at(-3, -5)],
  ['T10,10', at(10n ** 30n + 1n, 0), at(1, 0)],
])('on :%s, %o stands for %o', (board, cell, expected) => {
  expect(ontoBoard(parseTopology(board), cell)).toEqual(expected);
});

test('every image of a cell maps back to it', () => {
  fc.assert(
    fc.property(boundedTopology, (topology) => {
      for (const [dx, dy] of imageOffsets(topology)) {
        expect(ontoBoard(topology, at(dx, dy))).toEqual(at(0, 0));
      }
    }),
  );
});

test('a board comes back from its flat form as it was', () => {
  fc.assert(
    fc.property(boundedTopology, (topology) => {
      expect(unflattenTopology(flattenTopology(topology))).toEqual(topology);
    }),
  );
});
