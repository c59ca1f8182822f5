import { describe, expect, test } from 'vitest';
import { takeCensus } from '../../src/analysis/census.ts';
import { cycleOf, phaseAfter } from '../../src/analysis/cycle.ts';
import { titleOfRow } from '../../src/analysis/wording.ts';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { eachCell, moveCells } from '../../src/core/cells/cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { findEntry } from '../../src/library/library.ts';
import { censusOf, context, drawn, later, named } from './context.ts';

/** Library patterns, each as `[name, x, y]`, in one world. */
const scene = (...parts) =>
  createPattern({
    cells: cellsOf(
      parts.flatMap(([name, x, y]) => [
        ...eachCell(moveCells(named(name).cells, BigInt(x), BigInt(y))),
      ]),
    ),
  });

const soupOf = (seed, rule = 'B3/S23') =>
  createPattern({
    ...parseRulestring(rule),
    cells: soup({ x: -8n, y: -8n, width: 16n, height: 16n }, 0.5, seededRandom(seed)),
  });

describe('known answers', () => {
  test('the R-pentomino', () => {
    expect(censusOf(named('r-pentomino'))).toEqual({
      outcome: 'repeating',
      generation: 1103n,
      population: 116,
      period: 2,
      counts: { Block: 8, Glider: 6, Beehive: 4, Blinker: 4, Boat: 1, Loaf: 1, Ship: 1 },
    });
  });

  test('the acorn', () => {
    expect(censusOf(named('acorn'))).toMatchObject({ generation: 5206n, population: 633 });
  });

  test('diehard', () => {
    expect(censusOf(named('diehard'))).toMatchObject({ outcome: 'died', generation: 130n });
  });

  test('a gun is unsettled at the limit', () => {
    const census = censusOf(named('gosper-glider-gun'), 2000);
    expect(census).toMatchObject({ outcome: 'unsettled', generation: 2000n, counts: {} });
  });

  test('generations count on from those of the pattern', () => {
    expect(censusOf(later(named('r-pentomino'), 1000)).generation).toBe(1103n);
  });
});

describe('what counts as one object', () => {
  test.each([
    'Pulsar',
    'Pentadecathlon',
    'Beacon',
    'Aircraft carrier',
    'Queen bee shuttle',
    'LWSS',
  ])('a %s, in any phase', (name) => {
    for (let phase = 0; phase < 4; phase++) {
      const { counts, generation } = censusOf(later(named(name), phase));
      expect([counts, generation]).toEqual([{ [named(name).name]: 1 }, BigInt(phase)]);
    }
  });

  test('a bi-block is two, and a traffic light four', () => {
    expect(censusOf(drawn('oo.oo oo.oo')).counts).toEqual({ Block: 2 });
    expect(censusOf(drawn('ooo .o.')).counts).toEqual({ Blinker: 4 });
  });

  test('oscillators whose joint period is too long to hear', () => {
    const names = ['achims-p144', 'twin-bees-shuttle', 'tumbler', 'pentadecathlon'];
    const census = censusOf(scene(...names.map((name, at) => [name, 60 * at, 0])));
    expect(census).toMatchObject({ generation: 0n, period: 144 * 23 * 7 * 5 });
    expect(Object.values(census.counts)).toEqual([1, 1, 1, 1]);
  });
});

describe('ships', () => {
  test('a glider that will hit something has not escaped', () => {
    const [dx, dy] = findEntry('glider').claims.shift;
    const { generation, counts } = censusOf(
      scene(['glider', 0, 0], ['block', 1000 * dx, 1000 * dy]),
    );
    expect(generation).toBeGreaterThan(3900n);
    expect(counts).not.toEqual({ Glider: 1, Block: 1 });
  });

  test('a fleet is counted, unless one of its thousand gliders will hit something', () => {
    const [dx, dy] = findEntry('glider').claims.shift;
    const fleet = Array.from({ length: 1000 }, (_, at) => ['glider', 9 * dx * at, -9 * dy * at]);
    expect(censusOf(scene(...fleet))).toMatchObject({ generation: 0n, counts: { Glider: 1000 } });
    const block = ['block', dx * (9 * 777 + 5000), dy * (-9 * 777 + 5000)];
    expect(censusOf(scene(...fleet, block), 100).outcome).toBe('unsettled');
  });

  test('one that misses changes nothing, however far out', () => {
    expect(censusOf(scene(['glider', 0, 0], ['block', 2 ** 34, 1000]))).toMatchObject({
      outcome: 'frozen',
      generation: 0n,
      counts: { Glider: 1, Block: 1 },
    });
  });
});

describe('bounded boards', () => {
  test('a glider laps a torus for ever, and becomes a block in a corner', () => {
    const glider = '.o. ..o ooo';
    for (let start = 0; start < 48; start += 5) {
      const census = censusOf(later(drawn(glider, 'B3/S23:T12,12'), start));
      expect(census).toMatchObject({ outcome: 'repeating', period: 48, counts: { Glider: 1 } });
    }
    expect(censusOf(drawn(glider, 'B3/S23:P12,12'))).toMatchObject({
      outcome: 'frozen',
      counts: { Block: 1 },
    });
  });

  test('what leans on the edges is counted as unknown', () => {
    expect(censusOf(drawn('o', 'B3/S23:T1,2')).counts).toEqual({ '1 cell, unknown': 1 });
  });

  test('a death is dated exactly', () => {
    const diehard = { ...named('diehard'), ...parseRulestring('B3/S23:T100,100') };
    expect(censusOf(diehard)).toMatchObject({ outcome: 'died', generation: 130n });
  });
});

describe('soups', () => {
  /** Runs the soup on, and holds its population to that of the objects, each run alone. */
  function expectEveryCellCounted(pattern, rows) {
    const seenAt = rows[0]?.sightings[0].generation ?? 100_000n;
    const engine = context.load(pattern);
    engine.advance(seenAt + 600n);
    let counted = 0;
    for (const { identity, example, sightings } of rows) {
      const cycle = cycleOf(example, pattern.rule, identity.period);
      const sizes = cycle.phases.map((_, phase) => phaseAfter(cycle, phase).length);
      counted += (sightings.length * sizes.reduce((a, b) => a + b)) / sizes.length;
    }
    const period = rows.reduce(
      (all, { identity }) => (all % identity.period ? all * identity.period : all),
      1,
    );
    let alive = 0;
    for (let done = 0; done < period; done++, engine.advance(1n)) {
      alive += Number(engine.population());
    }
    expect(counted).toBeCloseTo(alive / period, 6);
  }

  test('1,000 of them: every cell is counted, nothing is unknown, and blocks lead', () => {
    const counts = new Map();
    for (let seed = 1; seed <= 1000; seed++) {
      const { outcome, rows } = takeCensus(soupOf(seed), context);
      expect(outcome, `soup ${seed}`).not.toBe('unsettled');
      expect(rows.filter(({ identity }) => identity.kind === 'unknown')).toEqual([]);
      expectEveryCellCounted(soupOf(seed), rows);
      for (const row of rows) {
        counts.set(titleOfRow(row), (counts.get(titleOfRow(row)) ?? 0) + row.sightings.length);
      }
    }
    const commonest = [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
    expect(commonest.slice(0, 3)).toEqual(['Block', 'Blinker', 'Beehive']);
  });

  test.each(['B36/S125', 'B3678/S34678', 'B3/S2-i34q', 'B2/S34H', 'B3/S013V'])('in %s', (rule) => {
    for (let seed = 1; seed <= 10; seed++) {
      const { outcome, rows } = takeCensus(soupOf(seed, rule), context);
      expect(outcome, `soup ${seed}`).not.toBe('unsettled');
      expectEveryCellCounted(soupOf(seed, rule), rows);
    }
  });
});
