// Random Larger than Life rules for property tests.
import fc from 'fast-check';
import { plane, torus, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { NAMED_SHAPES, sumOf, weightsOf } from '../../src/core/rules/larger-than-life.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';

const digits = (count, from = '0123456789ABCDEF') =>
  fc.string({ unit: fc.constantFrom(...from), minLength: count, maxLength: count });

const named = () => fc.constantFrom(...Object.keys(NAMED_SHAPES));
const mask = (cells) => digits((cells - 1) / 4).map((bits) => `@${bits}`);
const weights = (cells) =>
  fc.oneof(digits(cells, '0011234579F'), digits(2 * cells)).map((all) => `W${all}`);
const weightsOfStates = (cells, states) =>
  fc.tuple(weights(cells), digits(states, '00112F')).map((parts) => parts.join());

/** Spans in the lower part of the counts, where a small soup has them. */
const spansUpTo = (least, highest) =>
  fc
    .array(fc.tuple(fc.nat(45), fc.nat(25)), { minLength: 1, maxLength: 3 })
    .map((shares) =>
      shares.map(([start, width]) =>
        [start, start + width].map((share) =>
          Math.min(least + Math.floor((highest * share) / 100), Math.max(highest, least)),
        ),
      ),
    );

function parsed(text) {
  try {
    return parseRule(text);
  } catch {
    return undefined;
  }
}

export function largerThanLife({
  shapes = named,
  ranges = fc.integer({ min: 1, max: 4 }),
  states = fc.constantFrom(2, 2, 3, 6, 256),
  middles = fc.constantFrom('', 'M0', 'M1'),
  b0 = false,
} = {}) {
  return fc
    .tuple(ranges, states, middles)
    .chain(([range, count, middle]) =>
      shapes((2 * range + 1) ** 2, count).chain((shape) => {
        const start = `R${range},C${count}`;
        const bare = parseRule(`${start},S,B,N${shape}`);
        const highest = sumOf(weightsOf(bare), (weight) => Math.max(weight, 0));
        return fc.tuple(spansUpTo(0, highest), spansUpTo(1, highest)).map(([survival, birth]) => {
          if (b0) birth[0][0] = 0;
          // Every other B0 rule is to keep a full neighbourhood alive, and so not strobe.
          if (b0 && birth[0][1] % 2) survival[0][1] = highest + (middle === 'M1' ? 1 : 0);
          const list = (spans) =>
            middle ? spans[0].join('..') : spans.map((span) => span.join('-')).join();
          return parsed(
            `${start},${middle && `${middle},`}S${list(survival)},B${list(birth)},N${shape}`,
          );
        });
      }),
    )
    .filter(Boolean);
}

const twoStates = fc.constant(2);
const near = fc.integer({ min: 1, max: 3 });

export const LARGER_THAN_LIFE_FAMILIES = {
  named: largerThanLife(),
  masked: largerThanLife({ shapes: mask, ranges: near }),
  weighted: largerThanLife({ shapes: weights, ranges: near }),
  'state-weighted': largerThanLife({
    shapes: weightsOfStates,
    ranges: near,
    states: fc.constantFrom(2, 3, 5),
  }),
  B0: largerThanLife({ states: twoStates, ranges: near, b0: true }),
  'weighted B0': largerThanLife({ shapes: weights, ranges: near, states: twoStates, b0: true }),
};

/** Sides that are as small as the range allows, odd, and on either side of a tile's own. */
export function boardsFor({ range }, shifts = true) {
  const side = fc.oneof(
    fc.integer({ min: 2 * range, max: 2 * range + 30 }),
    fc.constantFrom(127, 128, 129, 258),
  );
  return fc
    .tuple(side, side, fc.integer({ min: -1, max: 1 }))
    .chain(([width, height, way]) =>
      fc.constantFrom(
        UNBOUNDED,
        plane(width, height),
        torus(width, height),
        ...(shifts ? [torus(width, height, way * (width - 1)), torus(width, height, 0, way)] : []),
      ),
    );
}
