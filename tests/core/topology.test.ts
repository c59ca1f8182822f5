import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_BOX } from '../../src/core/geometry/box.ts';
import { flattenTopology, unflattenTopology } from '../../src/core/geometry/flat-topology.ts';
import { seamsOf } from '../../src/core/geometry/seams.ts';
import { parseTopology } from '../../src/core/geometry/topology-parser.ts';
import { boardBox, isOnBoard, ontoBoard } from '../../src/core/geometry/topology.ts';
import { topologySuffix } from '../../src/core/geometry/topology-suffix.ts';
import { imageOffsets } from '../../src/core/geometry/torus.ts';
import { boundedTopology } from '../support/arbitrary.ts';
import { twistedTopology } from '../support/twisted-boards.ts';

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

test('a board comes back from its flat form and from its suffix as it was', () => {
  fc.assert(
    fc.property(fc.oneof(boundedTopology, twistedTopology), (topology) => {
      expect(unflattenTopology(flattenTopology(topology))).toEqual(topology);
      expect(parseTopology(topologySuffix(topology).slice(1))).toEqual(topology);
    }),
  );
});

test.each([
  ['k 10, 20', ':K10,20*'],
  ['K10*-3,20', ':K10*+1,20'],
  ['K9*+1,20', ':K9*,20'],
  ['C10', ':C10,10'],
  ['S10,10', ':S10'],
])(':%s is written %s', (text, suffix) => {
  expect(topologySuffix(parseTopology(text))).toBe(suffix);
});

test.each([
  ['K3*,2', 'dfedf cabca fdefd acbac'],
  ['K3,2*', 'cdefa fabcd cdefa fabcd'],
  ['C3,2', 'afedc fabcd cdefa dcbaf'],
  ['S2', 'aacb aabc bcdd cbdd'],
])('on :%s, the cells a, b, c… and those around them are %s', (board, expected) => {
  const topology = parseTopology(board);
  const { x: left, y: top, width, height } = boardBox(topology, EMPTY_BOX);
  const from = (first, count) =>
    Array.from({ length: Number(count) + 2 }, (_, n) => first + BigInt(n - 1));
  const letterOf = ({ x, y }) => 'abcdef'[Number((y - top) * width + x - left)];
  const rows = from(top, height).map((y) =>
    from(left, width)
      .map((x) => letterOf(ontoBoard(topology, { x, y })))
      .join(''),
  );
  expect(rows.join(' ')).toBe(expected);
});

test('seams show each cell around the board once, and in at most twelve runs', () => {
  const closed = fc.oneof(
    twistedTopology,
    boundedTopology.filter(
      ({ kind, width, height }) => kind === 'torus' && width > 0 && height > 0,
    ),
  );
  fc.assert(
    fc.property(closed, (topology) => {
      const seams = seamsOf(topology, boardBox(topology, EMPTY_BOX));
      const pairs = seams.flatMap(({ cells, image, step }) =>
        Array.from({ length: Number(cells.width * cells.height) }, (_, n) => [
          at(image.x + BigInt(n) * step.x, image.y + BigInt(n) * step.y),
          at(cells.x + (BigInt(n) % cells.width), cells.y + BigInt(n) / cells.width),
        ]),
      );
      const images = pairs.map(([image]) => image);
      expect(images.map((image) => ontoBoard(topology, image))).toEqual(
        pairs.map(([, cell]) => cell),
      );
      expect(images.some((image) => isOnBoard(topology, image))).toBe(false);
      expect(new Set(images.map(({ x, y }) => `${x},${y}`)).size).toBe(
        2 * (topology.width + topology.height) + 4,
      );
      expect(seams.length).toBeLessThanOrEqual(12);
    }),
    { numRuns: 60 },
  );
});
