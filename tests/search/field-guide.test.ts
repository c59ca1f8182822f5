import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { identify } from '../../src/analysis/identify.ts';
import { populationOf } from '../../src/core/cells/cells.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { LIFE, parseRule } from '../../src/core/rules/rule-notation.ts';
import { kernelSource } from '../../src/engines/engines.ts';
import { FieldGuide } from '../../src/search/field-guide.ts';
import { listCodes } from '../../src/search/guide-order.ts';
import { readPattern } from '../../src/formats/read.ts';
import { haulOf, joinHauls } from '../../src/search/haul.ts';
import { objectOfCode } from '../../src/search/objects.ts';
import { isSearchable } from '../../src/search/searchable.ts';
import { filmSoup } from '../../src/search/soup-film.ts';
import { SoupSearch } from '../../src/search/soup-search.ts';
import { soupPattern } from '../../src/search/soups.ts';
import { specimenOfCode } from '../../src/search/specimen.ts';
import { findSurprise, rulesNear, temperamentOf } from '../../src/search/survey.ts';
import { wellKnownIn } from '../../src/search/well-known.ts';
import { context } from '../analysis/context.ts';
import { builds } from '../support/engines.ts';
import { madeUpTally } from '../support/tallies.ts';

const kernels = kernelSource((file) => readFile(`dist/kernels/${file}`));
const sourceOf = (rule) => ({ rule, seed: 'petri_', symmetry: 'C1' });
const searchOf = (rule) => SoupSearch.open(sourceOf(rule), async () => builds.simd, kernels);
const haul = (at, tally) => haulOf(madeUpTally({ soups: 10, ...tally }), at);

describe('a field guide', () => {
  test('of slices in any order is that of the whole search', async () => {
    const search = await searchOf(LIFE);
    const slice = (from, count) => haulOf(search.search({ from, count }), from);
    const [whole, parts] = [[slice(0, 30)], [slice(20, 10), slice(0, 10), slice(10, 10)]].map(
      (hauls) => new FieldGuide(hauls),
    );
    const undated = ({ finds, ...rest }) => ({
      ...rest,
      finds: new Map([...finds].map(([code, find]) => [code, { ...find, firstSeen: 0 }])),
    });
    expect(undated(parts)).toEqual(undated(whole));
  });

  test('tells which kinds are new, and keeps the first date with its soup', () => {
    const guide = new FieldGuide([haul(500, { objects: { xs4_33: 3 } })]);
    const fresh = guide.add(haul(100, { seed: 'other_', objects: { xs4_33: 4, xp2_7: 1 } }));
    expect(fresh.map(({ apgcode }) => apgcode)).toEqual(['xp2_7']);
    expect(guide.finds.get('xs4_33')).toMatchObject({
      count: 7,
      firstSeen: 100,
      sample: { seed: 'other_' },
    });
  });

  test('lists what is well known first, and a new kind last', () => {
    const guide = new FieldGuide([haul(1, { objects: { xp2_7: 9, xp3_odd: 2 } })]);
    const before = listCodes(guide, 'B3/S23', 'all', 'found');
    expect(before).toEqual([...wellKnownIn('B3/S23').keys(), 'xp3_odd']);
    guide.add(haul(2, { from: 10, objects: { xs4_33: 50, xs9_new: 3 } }));
    expect(listCodes(guide, 'B3/S23', 'all', 'found')).toEqual([...before, 'xs9_new']);
    expect(listCodes(guide, 'B3/S23', 'oscillators', 'rarest')).toEqual(['xp3_odd', 'xp2_7']);
    expect(listCodes(guide, 'B36/S23', 'still', 'found')).toEqual(['xs4_33', 'xs9_new']);
  });
});

test('of two hauls that share soups, the larger counts, and no kind is lost', () => {
  const small = haul(1, { soups: 10, objects: { xs4_33: 5, xp2_7: 1 } });
  const large = haul(2, { from: 5, soups: 20, objects: { xs4_33: 12 } });
  for (const { tally, firstSeen } of [joinHauls(small, large), joinHauls(large, small)]) {
    expect(tally).toMatchObject({ soups: 20, objects: [{ count: 12 }, { count: 1 }] });
    expect(firstSeen).toEqual({ xs4_33: 1, xp2_7: 1 });
  }
});

test.each([...wellKnownIn('B3/S23')])(
  '%s, the %s, is the code that a search gives',
  (code, name) => {
    const { pattern, claims } = specimenOfCode(code, LIFE);
    expect(identify(pattern, context)).toMatchObject({ apgcode: code, period: claims.period });
    expect(objectOfCode(code, LIFE).name ?? name).toBe(name);
  },
);

test('a specimen knows how it moves', () => {
  expect(specimenOfCode('xq4_6frc', LIFE).behaviour).toBe('spaceship, c/2 orthogonal, period 4');
});

test('a film starts with the whole soup, and an explosion does not make it costly', () => {
  const soup = soupPattern(sourceOf(parseRule('Seeds')), 0);
  const engine = builds.simd(soup);
  const { frames } = filmSoup(engine, 'square');
  expect(frames[0].filter(Boolean).length).toBe(Number(populationOf(soup.cells)));
  expect(frames.at(-1)).not.toEqual(frames[0]);
  expect(engine.generation).toBeLessThan(300n);
});

test('in a film of hexagons, a cell’s six neighbours lie evenly around it, in the middle', () => {
  const ring = readPattern('x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!').pattern;
  const { width, height, frames } = filmSoup(builds.simd(ring), 'hexagonal');
  const rows = [-1, 0, 1].map((down) => {
    const middle = (height / 2 + down) * width + width / 2;
    return frames[0].subarray(middle - 3, middle + 5).join('');
  });
  expect(rows).toEqual(['00111100', '01100110', '00111100']);
});

describe('a survey', () => {
  const probe = async (rule, count = 12) => {
    const tally = (await searchOf(rule)).search({ from: 0, count }, { shortestLife: Infinity });
    return new FieldGuide([haulOf(tally, 0)]);
  };

  test.each([
    ['Life', 'settles', 12],
    ['Seeds', 'explodes', 2],
    ['B3/S5', 'dies', 12],
  ])('says that %s %s', async (rule, temperament, soups) => {
    expect(temperamentOf(await probe(parseRule(rule), soups))).toBe(temperament);
  });

  test.each(['Life', 'Seeds', 'tlife', 'B2/S34H', 'B0/S8', "Brian's Brain", 'WireWorld'])(
    'has many other searchable rules to try near %s',
    (start) => {
      const rules = [];
      for (const rule of rulesNear(parseRule(start), seededRandom(1))) {
        if (rules.push(rule) === 20) break;
      }
      const notations = new Set(rules.filter(isSearchable).map(({ notation }) => notation));
      expect(notations.size).toBe(20);
      expect(notations).not.toContain(parseRule(start).notation);
    },
  );

  test('surprises with a rule that settles and has a ship, and prefers one that Life lacks', async () => {
    const results = {
      explodes: { outcomes: { exploded: 10 }, objects: { xq2_1: 1 } },
      shipless: { objects: { xs4_33: 1 } },
      glider: { objects: { xq4_153: 1 } },
      novel: { objects: { xq5_27: 1 } },
    };
    const among = (...rules) =>
      findSurprise(rules, async (rule) => new FieldGuide([haul(0, results[rule])]));
    expect((await among(...Object.keys(results))).rule).toBe('novel');
    expect((await among('explodes', 'glider', 'shipless')).rule).toBe('glider');
    expect(await among('explodes', 'shipless')).toBeUndefined();
  });
});
