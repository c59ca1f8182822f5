import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { takeCensus } from '../../src/analysis/census.ts';
import { cycleOf } from '../../src/analysis/cycle.ts';
import { identify } from '../../src/analysis/identify.ts';
import { posesOf } from '../../src/analysis/poses.ts';
import { lookUpIn, shapeOf } from '../../src/analysis/shape.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { LIFE } from '../../src/core/rules/life.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { kernelSource } from '../../src/engines/engines.ts';
import { Kernel } from '../../src/engines/kernel.ts';
import { objectOfCode } from '../../src/search/objects.ts';
import { SharedSearch } from '../../src/search/shared-search.ts';
import { OutgrownError, SoupRun } from '../../src/search/soup-run.ts';
import { SoupSearch } from '../../src/search/soup-search.ts';
import { soupPattern } from '../../src/search/soups.ts';
import { checkTally } from '../../src/search/tally-schema.ts';
import { addTallies, emptyTally } from '../../src/search/tally.ts';
import { context, later } from '../analysis/context.ts';
import { builds } from '../support/engines.ts';

const read = (file) => readFile(`dist/kernels/${file}`);
const sourceOf = (rule = 'Life', symmetry = 'C1') => ({
  rule: parseRule(rule),
  seed: 'petri_',
  symmetry,
});
const open = (source, simd = true) =>
  SoupSearch.open(source, async () => builds[simd ? 'simd' : 'scalar'], kernelSource(read, simd));
const one = (search, soup, options) => search.search({ from: soup, count: 1 }, options);
const countsOf = ({ objects }) => Object.fromEntries(objects.map((it) => [it.apgcode, it.count]));

const life = await open(sourceOf());
const UNDATED = { shortestLife: Infinity };

const EACH = join(process.env.PETRI_CORPUS ?? '', '../census/each-1000.tsv');

test.runIf(process.env.PETRI_CORPUS && existsSync(EACH))(
  '1,000 soups as apgsearch counts them',
  () => {
    const lines = readFileSync(EACH, 'utf8').trim().split('\n').slice(1);
    expect(lines).toHaveLength(1000);
    for (const [soup, ...listed] of lines.map((line) => line.trim().split(/\s/))) {
      const found = one(life, Number(soup), UNDATED).objects.map(
        (it) => `${it.apgcode}:${it.count}`,
      );
      expect(found.sort(), `soup ${soup}`).toEqual(listed.sort());
    }
  },
);

describe('the kernel', () => {
  const start = async (source) =>
    new SoupRun(new Kernel(await read('soups.simd.wasm'), true), source);

  test.each([
    ['Life', '1x256'],
    ['B3/S2-i34q', 'D8_1'],
    ['B2/S34H', 'C1'],
    ['B1/S012V', 'C1'],
  ])('steps %s as an engine does, by odd and even numbers', async (rule, symmetry) => {
    const source = sourceOf(rule, symmetry);
    const run = await start(source);
    const finder = context.finderFor(source.rule);
    for (const soup of [0, 1]) {
      run.begin(soup);
      for (const generations of [0, 1, 1, 2, 7, 40, 3]) {
        run.advance(generations);
        const expected = shapeOf(
          later(soupPattern(source, soup), run.generation).cells,
          run.origin(),
        );
        const cells = finder.cellsOf(run, run.origin());
        expect(run.population()).toBe(expected.length);
        expect(expected.filter(({ x, y }) => !cells.stateAt(x, y))).toEqual([]);
      }
    }
  });

  test('says when a glider is about to leave its board, and is fit for the next soup', async () => {
    const run = await start(sourceOf());
    expect(() => run.begin(0).advance(30_000)).toThrow(OutgrownError);
    run.begin(111).advance(2000);
    expect(run.population()).toBe(0);
  });
});

test.each([
  ['Life', 'D4_x4'],
  ['B3678/S34678', 'C1'],
  ['B3/S2-i34q', 'C2_1'],
  ['B2/S34H', 'C1'],
])('in %s, %s: the same as a census, with SIMD and without', async (rule, symmetry) => {
  const source = sourceOf(rule, symmetry);
  const [search, scalar] = [await open(source), await open(source, false)];
  for (let soup = 0; soup < 5; soup++) {
    const { generation, rows } = takeCensus(soupPattern(source, soup), context);
    const tally = one(search, soup);
    expect(countsOf(tally)).toEqual(
      Object.fromEntries(rows.map((row) => [row.identity.apgcode, row.sightings.length])),
    );
    expect(tally.longest).toEqual([{ soup, lifespan: Number(generation) }]);
    expect(one(scalar, soup)).toEqual(tally);
  }
});

describe('outcomes', () => {
  test('a death', () => {
    expect(one(life, 111)).toMatchObject({ outcomes: { died: { samples: [111] } }, objects: [] });
  });

  test('growth has its code, and what was there before it is counted, but not its debris', () => {
    const tally = one(life, 22287);
    const apgcode = 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac';
    expect(tally.outcomes.grew).toEqual({ count: 1, samples: [22287] });
    expect(countsOf(tally)).toMatchObject({ [apgcode]: 1, xs12_raar: 1, xs4_33: 129 });
    expect(objectOfCode(apgcode, LIFE)).toMatchObject({ name: 'Block-laying switch engine' });
  });

  test('an explosion', async () => {
    const { outcomes, objects } = one(await open(sourceOf('B2/S')), 0);
    expect([outcomes.exploded.count, objects]).toEqual([1, []]);
  });

  test.each(['B03/S23', '345/2/4'])('%s is refused', (rule) =>
    expect(open(sourceOf(rule))).rejects.toThrow('cannot be searched'),
  );
});

describe('tallies', () => {
  const whole = life.search({ from: 0, count: 120 });

  test('do not depend on how the soups are shared out', async () => {
    const shared = new SharedSearch(emptyTally(whole), { from: 0, count: 120 }, 5);
    const hasty = await open(sourceOf());
    await Promise.all([
      shared.employ(async (range, options) => life.search(range, options)),
      shared.employ(async (range, options) => hasty.search(range, { ...options, budgetMs: 0 })),
    ]);
    expect(shared.tally).toEqual(whole);
  });

  test('refuse a soup twice, and another search', () => {
    expect(() => addTallies(whole, one(life, 119))).toThrow('soup 119 would be counted twice');
    expect(() => addTallies(whole, { ...one(life, 120), seed: 'x' })).toThrow('the seed "x"');
    expect(addTallies(one(life, 121), whole).ranges).toEqual([
      { from: 0, count: 120 },
      { from: 121, count: 1 },
    ]);
  });

  test('version 1 opens, and its soups give the same today', () => {
    const stored = checkTally(
      JSON.parse(readFileSync('tests/search/tally-version-1.json', 'utf8')),
    );
    expect(stored).toEqual(life.search({ from: 0, count: 20 }));
    expect(() => checkTally({ ...stored, version: 2 })).toThrow('newer version');
    expect(() => checkTally({ ...stored, soups: 19 })).toThrow('do not add up');
  });

  test('each code leads back to its object, and to where it appears', () => {
    for (const { apgcode, name, samples } of whole.objects.slice(3)) {
      const object = objectOfCode(apgcode, LIFE);
      expect([object.name ?? null, identify(object.pattern, context).apgcode]).toEqual([
        name,
        apgcode,
      ]);

      const { generation, box } = life.locate(samples[0], apgcode);
      const then = later(soupPattern(life.source, samples[0]), generation);
      // Other cells may lie in the corners of its box.
      const there = lookUpIn(shapeOf(crop(then.cells, box), box));
      const { phases } = cycleOf(
        shapeOf(object.pattern.cells, { x: 0n, y: 0n }),
        LIFE,
        object.period,
      );
      const poses = phases.flatMap((phase) => posesOf(phase, LIFE));
      expect(
        poses.some((pose) => pose.every(({ x, y }) => there(x, y))),
        apgcode,
      ).toBe(true);
    }
    expect(life.locate(111, 'xs4_33')).toBeUndefined();
  });
});
