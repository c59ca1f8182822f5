import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { plane, torus } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { hasB0 } from '../../src/core/rules/life-like.ts';
import { LIFE, parseRule } from '../../src/core/rules/rule-notation.ts';
import { ColourBoard } from '../../src/engines/colour/colour-board.ts';
import { formatInk, inkOf, LIVE } from '../../src/engines/colour/ink.ts';
import { pack, unpack } from '../../src/engines/colour/packing.ts';
import { boundsOfBoard, sampleBoard } from '../../src/engines/colour/sample.ts';
import { createStep } from '../../src/engines/colour/step.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { boxOfBoard, spansOf } from '../../src/rooms/spans.ts';
import { anyRule } from '../support/arbitrary.ts';

const COLOURS = { r: '#ff0000', g: '#00ff00', b: '#0002ff', k: '#000000' };

function boardOf(drawing) {
  const rows = String(drawing).trim().split(/\s+/);
  const board = new ColourBoard(rows[0].length, rows.length);
  [...rows.join('')].forEach((mark, at) => mark !== '.' && (board.inks[at] = inkOf(COLOURS[mark])));
  return board;
}

function after(board, rule = LIFE, wraps = false) {
  createStep(rule, wraps)(board);
  return board.differences().map(({ x, y, ink }) => `${x},${y} ${formatInk(ink)}`);
}

test('a survivor keeps its colour, and a newborn gets the mean of three, rounded down', () => {
  expect(after(boardOf`... rgb ...`)).toEqual(['1,0 #555555', '1,1 #00ff00', '1,2 #555555']);
});

test('black is alive, and is a parent like any other', () => {
  expect(after(boardOf`... kkr ...`)).toEqual(['1,0 #550000', '1,1 #000000', '1,2 #550000']);
});

test('parents are found across an edge that wraps', () => {
  expect(after(boardOf`rr..g ..... ..... .....`, LIFE, true)).toContain('0,3 #aa5500');
});

test('only the neighbours that the rule counts are parents', () => {
  expect(after(boardOf`gr. ... ...`, parseRule('B1/SV'))).toContain('1,1 #ff0000');
});

test('cells live and die as in the reference engine', () => {
  const side = fc.integer({ min: 3, max: 20 });
  const rules = anyRule.filter((rule) => rule.states === 2 && !hasB0(rule));
  const agrees = (rule, width, height, wraps, seed) => {
    const board = new ColourBoard(width, height);
    const frame = boxOfBoard(board);
    const cells = soup(frame, 0.35, seededRandom(seed));
    const topology = (wraps ? torus : plane)(width, height);
    const reference = new ReferenceEngine(createPattern({ rule, topology, cells }));
    for (const span of spansOf(cells, frame)) board.fill(span, LIVE);
    const step = createStep(rule, wraps);
    for (let count = 0; count < 3; count++) step(board);
    reference.advance(3n);

    const region = { ...frame, level: 0, columns: width, rows: height };
    expect(sampleBoard(board, frame, region).values).toEqual(reference.sample(region).values);
    expect(boundsOfBoard(board, frame)).toEqual(reference.bounds());
  };
  fc.assert(fc.property(rules, side, side, fc.boolean(), fc.nat(), agrees), { numRuns: 60 });
});

test('a board survives packing', () => {
  const cell = fc.tuple(fc.nat(512 * 512 - 1), fc.nat(0xffffff));
  const survives = (cells) => {
    const board = new ColourBoard(512, 512);
    for (const [at, colour] of cells) board.inks[at] = LIVE | colour;
    expect(unpack(pack(board), 512, 512).differences(board)).toEqual([]);
  };
  fc.assert(fc.property(fc.array(cell, { maxLength: 3000, size: 'large' }), survives), {
    numRuns: 20,
  });
});

test('from afar, a sample has the mean colour of its cells', () => {
  const corner = { x: 0n, y: 0n };
  const region = { ...corner, level: 1, columns: 3, rows: 1 };
  const { values, colours } = sampleBoard(boardOf`r... .g..`, corner, region);
  expect([...values]).toEqual([127, 0, 0]);
  expect([...colours]).toEqual([0xff7f7f00, 0, 0]);
});
