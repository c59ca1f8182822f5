// Rules that tell left from right: an object's turns and flips are other objects, or none at all.
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { takeCensus } from '../../src/analysis/census.ts';
import { identify } from '../../src/analysis/identify.ts';
import { LIFE } from '../../src/core/rules/life.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { kernelSource } from '../../src/engines/engines.ts';
import { objectOfCode } from '../../src/search/objects.ts';
import { SoupSearch } from '../../src/search/soup-search.ts';
import { soupPattern } from '../../src/search/soups.ts';
import { context, drawn } from '../analysis/context.ts';
import { builds } from '../support/engines.ts';

/** Life, but a cell dies if its only neighbours are those to its north-west and north-east. */
function lopsidedLife() {
  const bits = Array.from({ length: 512 }, (_, index) => {
    const count = index.toString(2).replaceAll('0', '').length - ((index >> 4) & 1);
    return index !== 0b101_010_000 && (count === 3 || (count === 2 && index & 16)) ? 1 : 0;
  });
  const bytes = bits
    .join('')
    .match(/.{8}/g)
    .map((byte) => parseInt(byte, 2));
  return `MAP${Buffer.from(bytes).toString('base64')}`;
}

const open = (source, simd) =>
  SoupSearch.open(
    source,
    async () => builds[simd ? 'simd' : 'scalar'],
    kernelSource((file) => readFile(`dist/kernels/${file}`), simd),
  );

test('a beehive is an object lying down, and none standing up', () => {
  const kindOf = (drawing, rule) => identify(drawn(drawing, rule), context).kind;
  const beehives = ['.oo. o..o .oo.', '.o. o.o o.o .o.'];
  expect(beehives.map((it) => kindOf(it, LIFE.notation))).toEqual(['still life', 'still life']);
  expect(beehives.map((it) => kindOf(it, lopsidedLife()) === 'still life')).toEqual([true, false]);
});

test.each([
  ['a MAP rule', lopsidedLife(), 12],
  ['W32', 'W32', 2],
  ['W128', 'W128', 2],
])(
  'a search in %s finds what the census does, and each code spells an object that works',
  async (_, notation, count) => {
    const source = { rule: parseRule(notation), seed: 'petri_', symmetry: 'C1' };
    const tally = (await open(source, true)).search({ from: 0, count });
    expect((await open(source, false)).search({ from: 0, count })).toEqual(tally);

    const counted = {};
    for (let soup = 0; soup < count; soup++) {
      for (const { identity, sightings } of takeCensus(soupPattern(source, soup), context).rows) {
        counted[identity.apgcode] = (counted[identity.apgcode] ?? 0) + sightings.length;
      }
    }
    expect(tally.objects).not.toEqual([]);
    expect(Object.fromEntries(tally.objects.map((it) => [it.apgcode, it.count]))).toEqual(counted);
    for (const { apgcode } of tally.objects) {
      const { kind, period, pattern } = objectOfCode(apgcode, source.rule);
      expect(identify(pattern, context)).toMatchObject({ kind, period, apgcode });
    }
  },
);
