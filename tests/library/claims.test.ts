// Runs every entry of the library, and holds it to what it says of itself.
import { describe, expect, test } from 'vitest';
import {
  boundsOf,
  eachCell,
  moveCells,
  populationOf,
  stateAt,
} from '../../src/core/cells/cells.ts';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { orient } from '../../src/core/geometry/orient-cells.ts';
import { ORIENTATIONS } from '../../src/core/geometry/orientation.ts';
import { findEntry, LIBRARY, patternOf } from '../../src/library/library.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf } from '../support/picture.ts';

/** Gives the cells of an entry at any generation. Ask in rising order. */
function run(entry, cells = patternOf(entry).cells) {
  const engine = builds.simd({ ...patternOf(entry), cells }, { engine: 'tiles' });
  return (generation) => {
    engine.advance(BigInt(generation) - engine.generation);
    return engine.snapshot();
  };
}

const count = (cells) => Number(populationOf(cells));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const divisorsOf = (number) => upTo(number).filter((each) => number % each === 0);

function repeatsWhole(entry, cells) {
  const { period, shift = [0, 0] } = entry.claims;
  const at = run(entry, cells);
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
  if (growth === 'sawtooth') return risesAndFalls(entry);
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

/** Each tooth is 121 times as long as the one before. */
const SAWTOOTH_TROUGHS = [4580, 556_340];

function risesAndFalls(entry) {
  const engine = builds.simd(patternOf(entry), { engine: 'hashlife' });
  const populationAt = (generation) => {
    engine.advance(BigInt(generation) - engine.generation);
    return Number(engine.population());
  };
  const teeth = SAWTOOTH_TROUGHS.map((trough) => [trough / 2, trough].map(populationAt));
  teeth.forEach(([peak, low], index) => {
    expect(low).toBe(entry.claims.returnsTo);
    expect(peak).toBeGreaterThan(2 * (teeth[index - 1]?.[0] ?? 0));
  });
}

function turnsItsGlider(entry) {
  const { period, turn } = entry.claims;
  const at = run(entry);
  const [before, after] = [at(0), at(period * Math.ceil(600 / period))];
  const among = (cells, others, wanted) =>
    cellsOf([...eachCell(cells)].filter((cell) => Boolean(stateAt(others, cell)) === wanted));
  const headingOf = (glider) => {
    const later = run(entry, glider)(4);
    expect([count(glider), drawingOf(later)]).toEqual([5, drawingOf(glider)]);
    return ['x', 'y'].map((axis) => Number(boundsOf(later)[axis] - boundsOf(glider)[axis]));
  };
  const [[x, y], [u, v]] = [among(before, after, false), among(after, before, false)].map(
    headingOf,
  );
  expect(Math.round((Math.acos((x * u + y * v) / 2) * 180) / Math.PI)).toBe(turn);
  repeatsWhole(entry, among(before, after, true));
}

test.each(LIBRARY.filter(({ claims }) => claims.eatsGliders))('$id eats a glider', (entry) => {
  const engine = builds.simd(patternOf(entry), { engine: 'tiles' });
  const glider = patternOf(findEntry('glider')).cells;
  const { shift } = findEntry('glider').claims;
  const eats = (eater, lane) => {
    const start = moveCells(glider, BigInt(lane - 24 * shift[0]), BigInt(-24 * shift[1]));
    engine.load(overlay(eater, start), 0n);
    engine.advance(200n);
    return sameCells(engine.snapshot(), eater);
  };
  const poses = Object.values(ORIENTATIONS).map((way) => orient(patternOf(entry).cells, way));
  expect(poses.some((eater) => upTo(25).some((lane) => eats(eater, lane - 13)))).toBe(true);
});

const moves = ({ shift = [0, 0] }) => shift.some(Boolean);

const KINDS = {
  'still life': [repeatsWhole, (claims) => claims.period === 1 && !moves(claims)],
  oscillator: [repeatsWhole, (claims) => claims.period > 1 && !moves(claims)],
  spaceship: [repeatsWhole, moves],
  gun: [repeatsAndLeavesSomething, (claims) => !moves(claims)],
  reflector: [turnsItsGlider, (claims) => !moves(claims)],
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
