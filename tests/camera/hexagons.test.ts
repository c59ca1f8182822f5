import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { repeating } from '../../src/analysis/identity.ts';
import { formatIdentity } from '../../src/analysis/wording.ts';
import { PatternFollower } from '../../src/camera/follow/pattern-follower.ts';
import { ShipFollower } from '../../src/camera/follow/ship-follower.ts';
import { DEGREE, difference, similarity } from '../../src/camera/matrix.ts';
import {
  boxIn,
  cellAt,
  fitted,
  isSame,
  middleOfCell,
  onLattice,
  recentred,
} from '../../src/camera/view.ts';
import { drawTool } from '../../src/client/input/tools/draw-tool.ts';
import { boundsOf } from '../../src/core/cells/cells.ts';
import { orientPiece, pieceOf } from '../../src/core/cells/piece.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { contains } from '../../src/core/geometry/box.ts';
import { symmetryOn } from '../../src/core/geometry/hexagonal-orientations.ts';
import { orient } from '../../src/core/geometry/orient-cells.ts';
import { orientPoint } from '../../src/core/geometry/orientation.ts';
import { symmetricSoup } from '../../src/core/geometry/symmetric-soup.ts';
import { UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { PALETTES } from '../../src/render/palette.ts';
import { layOutHexagons, uprightBounds } from '../../src/render/picture/hexagon-layout.ts';
import { allAtOnce } from '../../src/core/sliced.ts';
import { beginStill } from '../../src/render/picture/picture.ts';
import { Raster } from '../../src/render/picture/raster.ts';
import { toningFor } from '../../src/render/tones.ts';
import { encodeView } from '../../src/storage/save-format.ts';
import { decodeView } from '../../src/storage/world-reader.ts';
import { flipAsSeen, smallestTurn } from '../../src/ui/features/editing/tools/ways-to-turn.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';

const FAR = { x: 2n ** 80n, y: -(2n ** 70n) - 1n };
const AREA = { middle: [0, -30], width: 360, height: 600 };
const NEIGHBOURS = [
  [1n, 0n],
  [1n, 1n],
  [0n, 1n],
  [-1n, 0n],
  [-1n, -1n],
  [0n, -1n],
];
const HEX = parseRule('B2/S34H');

const viewAt = (degrees, scale = 24) => ({
  origin: FAR,
  matrix: similarity(scale, degrees * DEGREE, [0.3, 0.1]),
  lattice: 'hexagonal',
});
const anyView = fc
  .tuple(fc.integer({ min: 0, max: 359 }), fc.integer({ min: 2, max: 60 }))
  .map((parts) => viewAt(...parts));
const anyPixel = fc.tuple(fc.integer({ min: -180, max: 180 }), fc.integer({ min: -330, max: 270 }));
const around = ({ x, y }) => NEIGHBOURS.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
const distance = (a, b) => Math.hypot(...difference(a, b));
const boxOf = (width, height) => ({ x: -9n, y: -9n, width, height });

function later(rule, cells, generations) {
  const engine = builds.simd(createPattern({ rule, cells }));
  engine.advance(generations);
  return engine.snapshot();
}

function expectInSight(view, { x, y, width, height }) {
  for (const corner of [x, x + width - 1n].flatMap((x) =>
    [y, y + height - 1n].map((y) => ({ x, y })),
  )) {
    const [across, down] = difference(middleOfCell(view, corner), AREA.middle);
    expect(Math.max(Math.abs(across) / AREA.width, Math.abs(down) / AREA.height)).toBeLessThan(0.5);
  }
}

describe('a view of hexagons', () => {
  test('has a cell’s six neighbours one cell away, and 60° apart', () => {
    const view = viewAt(0);
    around(FAR).forEach((cell, sixths) => {
      const [x, y] = difference(middleOfCell(view, cell), middleOfCell(view, FAR));
      expect(x).toBeCloseTo(24 * Math.cos(sixths * 60 * DEGREE));
      expect(y).toBeCloseTo(24 * Math.sin(sixths * 60 * DEGREE));
    });
  });

  test('gives a touch to the nearest cell, which is among those that it shows', () => {
    fc.assert(
      fc.property(anyView, anyPixel, (view, pixel) => {
        const cell = cellAt(view, pixel);
        const away = (other) => distance(middleOfCell(recentred(view), other), pixel);
        expect(away(cell)).toBeLessThanOrEqual(Math.min(...around(cell).map(away)) + 1e-9);
        expect(contains(boxIn(view, AREA), cell)).toBe(true);
      }),
    );
  });

  test('keeps its middle on squares, and comes back as it was', () => {
    const view = viewAt(20);
    const square = onLattice(view, 'square');
    expect(cellAt(square, [0, 0])).toEqual(cellAt(view, [0, 0]));
    expect(isSame(onLattice(square, 'hexagonal'), view)).toBe(true);
  });

  test.each([0, 30, 100])('is fitted to the whole of a box, at %i°', (degrees) => {
    expectInSight(
      fitted(boxOf(90n, 140n), AREA, degrees * DEGREE, 24, 'hexagonal'),
      boxOf(90n, 140n),
    );
  });

  test('follows a pattern, and a ship', () => {
    const request = { area: AREA, eased: false };
    const world = {
      topology: UNBOUNDED,
      generation: 30n,
      bounds: () => boxOf(20n, 200n),
      sample: () => ({ values: [1] }),
    };
    const camera = { view: { ...viewAt(0), origin: { x: 0n, y: 0n } } };
    expectInSight(new PatternFollower(request).steer(world, camera, 0), world.bounds());
    const ship = { box: boxOf(3n, 3n), generation: 0n, period: 3, dx: 0, dy: 1 };
    const view = new ShipFollower(ship, request).steer(world, camera, 0);
    expect(distance(middleOfCell(view, { x: -8n, y: 2n }), AREA.middle)).toBeCloseTo(0);
  });

  test('is stored with its lattice', () => {
    const saved = JSON.parse(readFileSync('tests/storage/view-on-hexagons.json', 'utf8'));
    expect(decodeView(saved)).toMatchObject({ origin: { x: -7n, y: 12n }, lattice: 'hexagonal' });
    expect(encodeView(decodeView(saved))).toEqual(saved);
  });
});

test('a stroke leaves no gap between hexagons', () => {
  fc.assert(
    fc.property(anyView, anyPixel, anyPixel, (view, from, to) => {
      const cells = [];
      const tool = drawTool({ view: () => view, apply: ({ points }) => cells.push(...points) });
      tool.startDrag(from, 0).move(to);
      expect(cells.at(-1)).toEqual(cellAt(view, to));
      const touches = (cell, at) =>
        around(cells[at]).some(({ x, y }) => x === cell.x && y === cell.y);
      expect(cells.slice(1).every(touches)).toBe(true);
    }),
  );
});

describe('Turn and Flip', () => {
  const cells = soup(boxOf(40n, 17n), 0.4, seededRandom(3));

  test.each([
    ['B2/S34H', 6],
    ['34/2/4H', 6],
    ['B2/S34HHistory', 6],
    ['R2,C2,S4-8,B5-7,NH', 6],
    ['R3,C2,S4-8,B5-7,NA', 6],
    ['R2,C2,S2-3,B3,N3', 3],
  ])('leave a pattern of %s working, and %i turns bring it back', (notation, turns) => {
    const rule = parseRule(notation);
    const flips = ['left and right', 'top and bottom'].map((swap) =>
      flipAsSeen(viewAt(0), swap, rule),
    );
    const run = later(rule, cells, 4n);
    expect(run.root).toBeTruthy();
    for (const way of [smallestTurn(rule, 'right'), smallestTurn(rule, 'left'), ...flips]) {
      expect(sameCells(later(rule, orient(cells, way), 4n), orient(run, way))).toBe(true);
    }
    let piece = pieceOf(cells);
    for (let turn = 1; turn <= turns; turn++) {
      piece = orientPiece(piece, smallestTurn(rule, 'right'));
      expect(piece.box).toEqual(boundsOf(piece.cells));
      expect(sameCells(piece.cells, cells)).toBe(turn === turns);
    }
  });

  test.each([0, 60, 90, -150])('flip as the screen shows it, at %i°', (degrees) => {
    const view = viewAt(degrees);
    const seen = ({ x, y }) =>
      difference(middleOfCell(view, { x: FAR.x + x, y: FAR.y + y }), middleOfCell(view, FAR));
    const cell = { x: 5n, y: 2n };
    const flipped = (swap) => seen(orientPoint(cell, flipAsSeen(view, swap, HEX)));
    const [x, y] = seen(cell);
    expect(distance(flipped('left and right'), [-x, y])).toBeCloseTo(0);
    expect(distance(flipped('top and bottom'), [x, -y])).toBeCloseTo(0);
  });
});

test.each([
  ['mirror', 2],
  ['twoMirrors', 4],
  ['quarterTurn', 6],
  ['kaleidoscope', 12],
])('a soup with the symmetry %s keeps it, %i ways', (kind, ways) => {
  const symmetry = symmetryOn('hexagonal', { kind, centre: { x: 0n, y: 0n }, onCell: false });
  const cells = later(HEX, symmetricSoup(boxOf(19n, 19n), 0.5, seededRandom(1), symmetry), 3n);
  expect(cells.root).toBeTruthy();
  expect(symmetry.ways.filter((way) => sameCells(orient(cells, way), cells))).toHaveLength(ways);
});

test.each([
  [[1, 1], 'c/4 orthogonal, period 4, heading south-east'],
  [[0, 1], 'c/4 orthogonal, period 4, heading south-west'],
  [[-1, -2], 'c/2 diagonal, period 4, heading north'],
  [[1, -2], '(3,1)c/4 oblique, period 4, heading north-east'],
])('a ship that moves by %j is seen to go at %s', ([dx, dy], words) => {
  expect(formatIdentity(repeating({ period: 4, dx, dy }), 'hexagonal')).toBe(`spaceship, ${words}`);
});

describe('a picture of a ring of hexagons', () => {
  const engine = builds.simd(createPattern({ rule: HEX, cells: picture`oo. o.o .oo` }));

  test('has it in the middle, and round', () => {
    const layout = layOutHexagons(uprightBounds(engine), UNBOUNDED, 300);
    const raster = new Raster(layout, toningFor(layout, HEX, PALETTES.light), PALETTES.light);
    const pixels = raster.paint(engine.sample(layout));
    const colourAt = (cells, degrees) => {
      const x = layout.width / 2 + cells * layout.pitch * Math.cos(degrees * DEGREE);
      const y = layout.height / 2 + cells * layout.pitch * Math.sin(degrees * DEGREE);
      return raster.colours[pixels[Math.floor(y) * layout.width + Math.floor(x)]];
    };
    for (let degrees = 0; degrees < 360; degrees += 60) {
      const [alive, dead] = [PALETTES.light.alive, PALETTES.light.dead];
      expect([0.3, 0.7, 1.3, 1.7].map((cells) => colourAt(cells, degrees))).toEqual([
        dead,
        alive,
        alive,
        dead,
      ]);
    }
  });

  test('has six hexagons as SVG', () => {
    const bytes = allAtOnce(beginStill(engine, { format: 'svg', size: 300, theme: 'light' }));
    const [, path] = /<path fill="[^n][^"]*" d="(.*?)"/.exec(new TextDecoder().decode(bytes));
    expect(path.match(/M\S+ \S+m\S+ \S+l(\S+ ){9}[^z]+z/g)).toHaveLength(6);
  });
});
