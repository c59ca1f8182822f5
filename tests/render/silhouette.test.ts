import { expect, test } from 'vitest';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { silhouetteOf } from '../../src/render/silhouette.ts';
import { picture } from '../support/picture.ts';

const corner = { x: 0n, y: 0n };
const shapesIn = (path) => path.split('M').length - 1;
const soupOf = (side, density) =>
  soup({ ...corner, width: side, height: side }, density, seededRandom(1));

test('a few cells are a bead each, and each state is apart', () => {
  const { paths } = silhouetteOf(picture`oo2555`, corner);
  expect([1, 2, 5].map((state) => shapesIn(paths.get(state)))).toEqual([2, 1, 3]);
});

test('many cells are drawn by runs, and very many by blocks', () => {
  expect(shapesIn(silhouetteOf(soupOf(64n, 1), corner).paths.get(1))).toBe(64);
  expect(shapesIn(silhouetteOf(soupOf(512n, 0.5), corner).paths.get(1))).toBe(16 * 16);
});
