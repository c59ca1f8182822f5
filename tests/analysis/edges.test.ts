// Objects keep their names on boards with edges, and wherever in them a finger lands.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { takeCensus } from '../../src/analysis/census.ts';
import { findingAt } from '../../src/analysis/finding.ts';
import { identify } from '../../src/analysis/identify.ts';
import { locateObject } from '../../src/analysis/locate-object.ts';
import { surroundingsOf } from '../../src/analysis/surroundings.ts';
import { formatBehaviour } from '../../src/analysis/wording.ts';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { boundsOf, eachCell } from '../../src/core/cells/cells.ts';
import { middleOf } from '../../src/core/geometry/box.ts';
import { parseTopology } from '../../src/core/geometry/topology-parser.ts';
import { ontoBoard } from '../../src/core/geometry/topology.ts';
import { builds } from '../support/engines.ts';
import { censusOf, context, drawn, later, named } from './context.ts';

const ORIGIN = { x: 0n, y: 0n };

/** A library pattern with its middle on a cell of a board. */
function placed(id, board, at = ORIGIN) {
  const pattern = named(id);
  const topology = parseTopology(board);
  const middle = middleOf(boundsOf(pattern.cells));
  const cells = [...eachCell(pattern.cells)].map(({ x, y, state }) => ({
    ...ontoBoard(topology, { x: x - middle.x + at.x, y: y - middle.y + at.y }),
    state,
  }));
  return { ...pattern, topology, cells: cellsOf(cells) };
}

const press = (pattern, cell) =>
  findingAt(surroundingsOf(builds.simd(pattern), cell, 96), Math.SQRT2, context);

describe.each([
  ['pulsar', 'T20,20'],
  ['pulsar', 'T17,17'],
  ['pulsar', 'T20+7,20'],
  ['pulsar', 'T0,18'],
  ['pentadecathlon', 'T20,20'],
  ['queen-bee-shuttle', 'T26,26'],
  ['hwss', 'T10,10'],
  ['loafer', 'T12,12'],
])('a %s on :%s', (id, board) => {
  const { name } = named(id);
  const place = fc.record({ x: fc.bigInt(-5n, 4n), y: fc.bigInt(-5n, 4n) });

  test('is named by a census, a press and as a whole, at any place and in any phase', () => {
    const check = (at, phase) => {
      const pattern = later(placed(id, board, at), phase);
      expect(censusOf(pattern).counts).toEqual({ [name]: 1 });
      expect(identify(pattern, context).name).toBe(name);
      const [cell] = eachCell(pattern.cells);
      expect(press(pattern, cell).title).toBe(name);
    };
    fc.assert(fc.property(place, fc.nat(14), check), { numRuns: 3 });
  });
});

test('the census points at a pulsar that lies over the corner of a torus', () => {
  const pattern = placed('pulsar', 'T20,20', { x: 9n, y: -8n });
  const [sighting] = takeCensus(pattern, context).rows[0].sightings;
  const box = locateObject(sighting, 0n, pattern.topology);
  expect(box).toEqual({ x: 2n, y: -15n, width: 15n, height: 15n });
});

test('walls that an object never reaches leave it its name', () => {
  expect(censusOf(placed('pulsar', 'P15,15')).counts).toEqual({ Pulsar: 1 });
});

test('what needs the edges is not said to have no cycle', () => {
  const [{ identity }] = takeCensus(drawn('o', 'B3/S23:T1,2'), context).rows;
  expect(formatBehaviour(identity)).toBe('lasts on this board, but not without its edges');
});

describe('a press in a hollow', () => {
  test.each([
    ['pulsar', 'P0,0'],
    ['pulsar', 'T20,20'],
    ['pulsar', 'P15,15'],
    ['queen-bee-shuttle', 'P0,0'],
    ['twin-bees-shuttle', 'P0,0'],
    ['gosper-glider-gun', 'P0,0'],
  ])('names the %s around it, on :%s', (id, board) => {
    for (const phase of [0, 1, 2]) {
      expect(press(later(placed(id, board), phase), ORIGIN).title).toBe(named(id).name);
    }
  });

  test('names nothing between two objects', () => {
    const blocks = drawn('oo.......oo oo.......oo');
    expect(press(blocks, { x: 5n, y: 0n })).toBeUndefined();
  });
});

describe.each(['K20*,20', 'C20,20', 'S20'])('on :%s', (board) => {
  const onTheEdge = { x: 0n, y: -10n };

  test('an object that lies across a twisted edge keeps its name', () => {
    const pattern = placed('loaf', board, onTheEdge);
    const { x, y } = [...eachCell(pattern.cells)].find((cell) => cell.y === onTheEdge.y);
    expect(press(pattern, { x, y }).title).toBe(named('loaf').name);
  });

  test('a census says that it cannot be taken', () => {
    expect(() => takeCensus(placed('loaf', board), context)).toThrow('objects are not counted on');
  });
});
