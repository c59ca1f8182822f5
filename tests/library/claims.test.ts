// Runs every entry of the library, and holds it to what it says of itself.
import { describe, expect, test } from 'vitest';
import { boundsOf, moveCells, populationOf } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { LIBRARY, patternOf } from '../../src/library/library.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf } from '../support/picture.ts';

/** Gives the cells of an entry at any generation. Ask in rising order. */
function run(entry) {
  const engine = builds.simd(patternOf(entry), { engine: 'tiles' });
  return (generation) => {
    engine.advance(BigInt(generation) - engine.generation);
    return engine.snapshot();
  };
}

const count = (cells) => Number(populationOf(cells));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const divisorsOf = (number) => upTo(number).filter((each) => number % each === 0);

function repeatsWhole(entry) {
  const { period, shift = [0, 0] } = entry.claims;
  const at = run(entry);
  const start = at(0);
  const returns = upTo(period).filter((time) => drawingOf(at(time)) === drawingOf(start));
  expect(returns).toEqual([period]);
  expect(listOf(at(period))).toEqual(listOf(moveCells(start, ...shift.map(BigInt))));
}

/** Seen from a window that rides along with the engine, once its wake has had time to form. */
function repeatsAndLeavesSomething(entry) {
  const { period, shift = [0, 0] } = entry.claims;
  const at = run(entry);
  const { x, y, width, height } = boundsOf(at(0));
  const window = { x: x - 48n, y: y - 48n, width: width + 96n, height: height + 96n };
  const seenAt = (time) => {
    const back = shift.map((far) => BigInt(Math.round((-far * time) / period)));
    return crop(moveCells(at(time), ...back), window);
  };

  const warm = period * Math.ceil(6000 / period);
  const [start, population] = [seenAt(warm), count(at(warm))];
  expect(count(start)).toBeGreaterThan(0);
  expect(divisorsOf(period).filter((time) => sameCells(start, seenAt(warm + time)))).toEqual([
    period,
  ]);
  expect(count(at(warm + period))).toBeGreaterThan(population);
}

/** Long enough for the ash to repeat, and for each escaping ship to leave its old cells. */
const LAP = 24;

function settles(entry) {
  const { lifespan, finalPopulation } = entry.claims;
  const [now, soon] = [run(entry), run(entry)];
  const stirring = (time) => {
    const later = new Set(listOf(soon(time + LAP)));
    const cells = listOf(now(time));
    return { population: cells.length, moved: cells.filter((cell) => !later.has(cell)).length };
  };
  const [before, settled, lapBefore, ...later] = [-1, 0, LAP - 1, LAP, 50 * LAP].map((offset) =>
    stirring(lifespan + offset),
  );
  expect(before).not.toEqual(lapBefore);
  expect(later).toEqual([settled, settled]);
  expect(settled.population).toBe(finalPopulation);
}

function grows(entry) {
  const { growth, copiesAfter } = entry.claims;
  const at = run(entry);
  if (copiesAfter) return copiesItself(at(0), at(copiesAfter));
  // Each span of time is twice the one before, so it adds 2^power times the cells.
  const [power, first] = { linear: [1, 4000], quadratic: [2, 250] }[growth];
  const [early, middle, late] = [1, 2, 4].map((times) => count(at(first * times)));
  expect(middle).toBeGreaterThan(early);
  expect(Math.log2((late - middle) / (middle - early))).toBeCloseTo(power, 0);
}

function copiesItself(original, later) {
  const { x, y, width, height } = boundsOf(original);
  const all = boundsOf(later);
  let copies = 0;
  for (let top = all.y; top + height <= all.y + all.height; top++) {
    for (let left = all.x; left + width <= all.x + all.width; left++) {
      const part = crop(later, { x: left, y: top, width, height });
      if (sameCells(part, moveCells(original, left - x, top - y))) copies++;
    }
  }
  expect(copies).toBeGreaterThan(1);
  expect(count(later)).toBe(copies * count(original));
}

const moves = ({ shift = [0, 0] }) => shift.some(Boolean);

const KINDS = {
  'still life': [repeatsWhole, (claims) => claims.period === 1 && !moves(claims)],
  oscillator: [repeatsWhole, (claims) => claims.period > 1 && !moves(claims)],
  spaceship: [repeatsWhole, moves],
  gun: [repeatsAndLeavesSomething, (claims) => !moves(claims)],
  puffer: [repeatsAndLeavesSomething, moves],
  methuselah: [settles, (claims) => claims.lifespan >= 100],
  growth: [grows, (claims) => Boolean(claims.growth) !== Boolean(claims.copiesAfter)],
};

describe.each(Object.keys(KINDS))('a %s', (kind) => {
  const [check, fitsKind] = KINDS[kind];
  test.each(LIBRARY.filter((entry) => entry.kind === kind))('$id does what it claims', (entry) => {
    expect(entry.claims).toSatisfy(fitsKind);
    check(entry);
  });
});
