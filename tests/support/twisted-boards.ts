import fc from 'fast-check';
import { crossSurface, kleinBottle, sphere } from '../../src/core/geometry/surfaces.ts';

/** Mostly small, so that a soup meets several edges; some lie across tiles. */
const side = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 24 }) },
  fc.constantFrom(63, 64, 65, 258),
);

export const twistedTopology = fc.oneof(
  {
    weight: 2,
    arbitrary: fc
      .tuple(side, side, fc.constantFrom('horizontal', 'vertical'), fc.boolean())
      .map((parts) => kleinBottle(...parts)),
  },
  fc.tuple(side, side).map((sides) => crossSurface(...sides)),
  side.map(sphere),
);
