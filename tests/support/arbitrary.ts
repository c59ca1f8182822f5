// Random rules, boards and soups for property tests.
import fc from 'fast-check';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { plane, torus } from '../../src/core/geometry/topology.ts';
import { lettersFor } from '../../src/core/rules/neighbourhood.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const flips = (count) => fc.array(fc.boolean(), { minLength: count, maxLength: count });
const someOf = (items) => flips(items.length).map((on) => items.filter((_, at) => on[at]).join(''));
const counts = (from, to) => someOf(range(from, to));
const shapes = (from) =>
  fc
    .tuple(
      ...range(from, 7).map((count) =>
        fc.oneof(
          fc.constantFrom('', `${count}`),
          someOf(lettersFor(count)).map((letters) => letters && count + letters),
        ),
      ),
    )
    .map((terms) => terms.join(''));
const spelled = (spell, ...parts) => fc.tuple(...parts).map((each) => parseRule(spell(...each)));
const states = fc.oneof(fc.integer({ min: 3, max: 10 }), fc.constantFrom(17, 18, 256));
const mapDigits = fc
  .constantFrom(86, 22, 6)
  .chain((length) =>
    fc
      .uint8Array({ minLength: 65, maxLength: 65 })
      .map((bytes) => Buffer.from(bytes).toString('base64').slice(0, length)),
  );

export const RULE_FAMILIES = {
  totalistic: spelled((b, s) => `B${b}/S${s}`, counts(1, 8), counts(0, 8)),
  'von Neumann': spelled((b, s) => `B${b}/S${s}V`, counts(0, 4), counts(0, 4)),
  hexagonal: spelled((b, s) => `B${b}/S${s}H`, counts(0, 6), counts(0, 6)),
  isotropic: spelled((b, s) => `B${b}/S${s}`, shapes(2), shapes(1)),
  B0: spelled((b, s) => `B0${b}/S${s}`, counts(1, 8), counts(0, 8)),
  'isotropic B0': spelled((b, s, last) => `B0${b}/S${s}${last}`, shapes(1), shapes(1), someOf([8])),
  Generations: spelled((s, b, c) => `${s}/${b}/${c}`, counts(0, 8), counts(2, 8), states),
  'isotropic Generations': spelled((s, b, c) => `${s}/${b}/${c}`, shapes(1), shapes(2), states),
  MAP: spelled((digits) => `MAP${digits}`, mapDigits),
  'Generations MAP': spelled((digits, c) => `MAPA${digits.slice(1)}/${c}`, mapDigits, states),
  Wolfram: spelled((half) => `W${2 * half}`, fc.nat(127)),
};

export const anyRule = fc.oneof(
  { weight: 4, arbitrary: fc.constant(parseRule('Life')) },
  ...Object.values(RULE_FAMILIES),
);

/** Sides that are tiny, odd, and on either side of a tile's own. */
const side = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(63, 64, 65, 129, 256, 258));
const shift = (size) => fc.integer({ min: 1 - size, max: size - 1 });

export const boundedTopology = fc.tuple(side, side).chain(([width, height]) =>
  fc.oneof(
    fc.constantFrom(plane(width, height), torus(width, height)),
    fc.constantFrom(plane(width, 0), plane(0, height), torus(width, 0), torus(0, height)),
    shift(width).map((shiftX) => ({ ...torus(width, height), shiftX })),
    shift(height).map((shiftY) => ({ ...torus(width, height), shiftY })),
  ),
);

/** A coordinate near the edge of a bounded side, or near a border between tiles. */
const coordinate = (size) =>
  fc
    .tuple(
      size ? fc.constantFrom(-(size >> 1), size >> 1, 0) : fc.constantFrom(0, -128, 128, -32, 64),
      fc.integer({ min: -14, max: 4 }),
    )
    .map(([line, offset]) => BigInt(line + offset));

export const pointOn = ({ width, height }) =>
  fc.record({ x: coordinate(width), y: coordinate(height) }, { noNullPrototype: true });

export const soupOn = (topology, size = 16n) =>
  fc
    .tuple(pointOn(topology), fc.nat())
    .map(([corner, seed]) =>
      soup({ ...corner, width: size, height: size }, 0.4, seededRandom(seed)),
    );
