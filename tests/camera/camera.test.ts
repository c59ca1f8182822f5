import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fling, glide, snapAngle } from '../../src/camera/animation.ts';
import { Camera } from '../../src/camera/camera.ts';
import { angleOf, DEGREE, scaleOf, similarity, transform } from '../../src/camera/matrix.ts';
import { TouchTransform } from '../../src/camera/touch-transform.ts';
import {
  boxIn,
  cellAt,
  DEFAULT_VIEW,
  fitted,
  middleOfCell,
  moved,
  SCALES,
} from '../../src/camera/view.ts';
import { encloses } from '../../src/core/geometry/box.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const far = fc.bigInt(-(2n ** 100n), 2n ** 100n);
const pixel = fc.tuple(between(-400, 400), between(-400, 400));
const views = fc.record({
  origin: fc.record({ x: far, y: far }),
  matrix: fc.tuple(between(1, 100), between(-4, 4), pixel).map(([scale, angle, to]) => {
    return similarity(scale, angle, [0, 0], to);
  }),
});
const near = (point) => point.map((at) => expect.closeTo(at, 5));

function twisted(degrees, radius = 50) {
  const [x, y] = transform(similarity(radius, degrees * DEGREE), [1, 0]);
  return [
    { id: 1, at: [-x, -y] },
    { id: 2, at: [x, y] },
  ];
}

function gripped() {
  const camera = new Camera();
  const touchTransform = new TouchTransform(camera);
  touchTransform.hold(twisted(0));
  return { touchTransform, matrix: () => camera.view.value.matrix };
}

test('the middle of a cell leads back to that cell, at any angle and any distance', () => {
  fc.assert(
    fc.property(views, fc.bigInt(-500n, 500n), (view, offset) => {
      const cell = { x: view.origin.x + offset, y: view.origin.y - offset };
      expect(cellAt(view, middleOfCell(view, cell))).toEqual(cell);
    }),
  );
});

test('folding moves nothing on screen', () => {
  fc.assert(
    fc.property(views, pixel, (view, to) => {
      const camera = new Camera();
      camera.jumpTo(view);
      camera.setCurrent(similarity(1.5, 1, [0, 0], to));
      const before = middleOfCell(camera.view.value, view.origin);
      camera.fold();
      expect(middleOfCell(camera.previous, view.origin)).toEqual(near(before));
      expect(camera.current).toEqual([1, 0, 0, 1, 0, 0]);
    }),
  );
});

test('a twist is ignored to 10°, caught up with by 20°, and exact from then on', () => {
  const { touchTransform, matrix } = gripped();
  const turns = [5, 10, 15, 20, 90, 5].map((degrees) => {
    touchTransform.follow(twisted(degrees));
    return angleOf(matrix()) / DEGREE;
  });
  expect(turns).toEqual(near([0, 0, 10, 20, 90, 5]));
});

test('a pinch stops at the zoom limit, and survives fingers that meet', () => {
  const { touchTransform, matrix } = gripped();
  touchTransform.follow(twisted(0, 5000));
  expect(scaleOf(matrix())).toBeCloseTo(SCALES.most);
  touchTransform.follow(twisted(0, 0));
  expect(scaleOf(matrix())).toBeGreaterThan(0);
});

test('a fitted box is wholly in view', () => {
  const area = { middle: [10, -20], width: 360, height: 640 };
  const side = fc.bigInt(1n, 10n ** 9n);
  const boxes = fc.record({ x: far, y: far, width: side, height: side });
  fc.assert(
    fc.property(boxes, between(-3, 3), (box, angle) => {
      expect(encloses(boxIn(fitted(box, area, angle, 24), area), box)).toBe(true);
    }),
  );
});

test('a glide leads from one view to the other', () => {
  fc.assert(
    fc.property(views, views, (from, { matrix }) => {
      const to = { origin: from.origin, matrix };
      const { at, duration } = glide(from, to);
      const roughly = (matrix) => matrix.map((value) => expect.closeTo(value, 1));
      expect(moved(from, at(0)).matrix).toEqual(roughly(from.matrix));
      expect(moved(from, at(duration)).matrix).toEqual(roughly(to.matrix));
    }),
  );
});

test('a fling starts at the finger’s speed; a slow finger makes none', () => {
  expect(fling(DEFAULT_VIEW, [2, 0]).at(1)[4]).toBeCloseTo(2, 1);
  expect(fling(DEFAULT_VIEW, [0.1, 0])).toBeUndefined();
});

test.each([
  [86, 4],
  [-175, -5],
  [80, 0],
])('a view at %i° snaps by %i°', (degrees, turn) => {
  expect(snapAngle(moved(DEFAULT_VIEW, similarity(1, degrees * DEGREE))) / DEGREE).toBeCloseTo(
    turn,
  );
});
