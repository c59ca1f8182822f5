// Each wonder is run, and held to what its captions say.

import { expect, test } from 'vitest';
import { boundsOf, eachCell, populationOf } from '../../src/core/cells/cells.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { readCircuit } from '../../src/wonders/circuit.ts';
import { censusOf } from '../analysis/context.ts';
import { dotsOnLanes } from '../support/banner.ts';
import { box, placesOf, running } from './support.ts';
import { builds } from '../support/engines.ts';

/** The cells, wherever they lie. */
function shapeOf(cells) {
  const { x, y } = boundsOf(cells);
  return placesOf(cells, Number(x), Number(y));
}

test('five cells: a glider at 69, and calm at 1,103', () => {
  const scene = running('five-cells');
  expect(scene.whenItSays('five cells')).toBe(5);
  scene.whenItSays('At generation 69 a glider');
  const { x, y } = scene.wonder.labels(69)[0];
  const glider = scene.cells(box(x - 1.5, y - 1.5, 3, 3));
  expect(censusOf({ ...scene.wonder.build(), cells: glider }).counts).toEqual({ Glider: 1 });
  expect(scene.whenItSays('1,103 generations: 116 cells, with six gliders')).toBe(116);
  expect(censusOf(scene.wonder.build())).toMatchObject({
    generation: 1103n,
    counts: { Glider: 6 },
  });
});

test('the gun fires every 30 generations, and an eater of seven cells heals after each', () => {
  const scene = running('gun-and-eater');
  const eater = box(47, 33, 6, 6);
  const unharmed = placesOf(scene.cells(eater));
  expect(unharmed).toHaveLength(7);
  const first = scene.whenItSays('every 30 generations');
  expect([scene.at(30), scene.at(60)]).toEqual([first + 5, first + 10]);

  scene.whenItSays('for ever');
  const whole = placesOf(scene.cells());
  const healed = Array.from({ length: 30 }, () => {
    scene.engine.advance(1n);
    return String(placesOf(scene.cells(eater))) === String(unharmed);
  });
  expect(new Set(healed)).toEqual(new Set([true, false]));
  expect(placesOf(scene.cells())).toEqual(whole);
});

test('the race: every ship arrives whole, as far as its label says', () => {
  const scene = running('spaceship-race');
  const labels = scene.wonder.labels(0);
  const ships = () => labels.map(({ x }) => scene.cells(box(x - 9, -200, 18, 300)));
  const atStart = ships();
  scene.whenItSays(
    'The smallest wins, with 105 cells. The copperhead, on the left, has managed 21',
  );
  const distances = ships().map((ship) => -Number(boundsOf(ship).y));
  expect(distances).toEqual([21, 60, 105, 70, 30]);
  expect(distances.map((cells) => (cells / 210).toFixed(2))).toEqual(
    labels.map(({ text }) => text),
  );
  const sizes = atStart.map((ship) => Number(populationOf(ship)));
  expect(sizes[2]).toBe(Math.min(...sizes));
  // Each has a period that divides 420.
  scene.at(420);
  const later = labels.map(({ x }) => scene.cells(box(x - 9, -300, 18, 400)));
  expect(later.map(shapeOf)).toEqual(atStart.map(shapeOf));
});

test('the spacefiller: 187 cells, still stripes, and growth by the square', () => {
  const scene = running('spacefiller');
  expect(scene.whenItSays('187 cells')).toBe(187);
  scene.whenItSays('stand still');
  const stripes = placesOf(scene.cells(box(-10, -10, 20, 20)));
  expect(stripes).toHaveLength(200);
  const half = scene.whenItSays('Twice the time, over three times the cells');
  expect(scene.at(2n * scene.engine.generation) / half).toBeGreaterThan(3);
  scene.at(241);
  expect(placesOf(scene.cells(box(-10, -10, 20, 20)))).toEqual(stripes);
});

test('the line splits into shorter rows, and its ash has triangular holes within triangles', () => {
  const scene = running('straight-line');
  expect(scene.whenItSays('1,024 cells')).toBe(1024);
  scene.whenItSays('a cell shorter at either end');
  expect(placesOf(scene.cells(box(-600, -90, 1200, 1)))).toHaveLength(1024 - 2 * 90);
  scene.whenItSays('Sierpiński');
  const count = (...sides) => Number(populationOf(scene.cells(box(...sides))));
  // The left half is a triangle with its tip to the left. Each hole's flat side faces that way.
  for (const [x, y, depth] of [
    [-256, 0, 256],
    [-128, -256, 128],
    [-128, 256, 128],
  ]) {
    const side = depth / 4;
    expect(count(x + side, y - side / 2, side, side)).toBe(0);
    expect(count(x - side, y - depth, side, 2 * depth)).toBeGreaterThan(depth);
  }
});

test('to the Moon: 16 cells, whose gliders are 384,400 km away at generation 2^40', () => {
  const scene = running('to-the-moon', { engine: 'hashlife' });
  expect(scene.whenItSays('16 cells')).toBe(16);
  expect(scene.whenItSays('Generation 2⁴⁰')).toBeGreaterThan(4e11);
  expect(scene.engine.generation).toBe(2n ** 40n);
  const { x, y } = scene.engine.bounds();
  const corner = scene.cells(box(x, y, 2000, 2000));
  expect(populationOf(corner)).toBeGreaterThanOrEqual(5n);
  const moon = scene.wonder.labels(0).at(-1);
  expect(moon.radius).toBe(384_400e6);
  expect(Math.hypot(Number(x) + 2000, Number(y) + 2000)).toBeGreaterThan(moon.radius);
});

test('the banner prints its words on seven lanes, for ever', () => {
  const scene = running('banner');
  const lanes = dotsOnLanes(scene.cells());
  expect(lanes).toHaveLength(7);
  // The middles of HI!.
  expect(lanes[3]).toContain('.ooooooo...oo...oo.');
  expect(scene.engine.rule.notation).toBe('B3/S23');
  const lap = Number(
    /every (\d+) generations/.exec(scene.wonder.build(builds.simd).comments[0])[1],
  );
  const first = placesOf(scene.cells());
  scene.at(lap);
  expect(placesOf(scene.cells())).toEqual(first);
});

test('the heart: eight copies, and then 416', () => {
  const scene = running('replicator');
  expect(scene.engine.rule.notation).toBe('B1357/S1357');
  const heart = placesOf(scene.cells());
  function countHearts() {
    const reach = Number(scene.engine.generation);
    const places = Array.from({ length: reach / 4 + 1 }, (_, at) => 8 * at - reach);
    const tiles = places.flatMap((x) =>
      places.map((y) => placesOf(scene.cells(box(x - 4, y - 4, 8, 8)), x, y)),
    );
    const copies = tiles.filter((tile) => tile.length > 0);
    expect(new Set(copies.map(String))).toEqual(new Set([String(heart)]));
    return copies.length;
  }
  scene.whenItSays('Eight hearts');
  expect(countHearts()).toBe(8);
  scene.whenItSays('416 hearts');
  expect(countHearts()).toBe(416);
});

test('the rug: four cells, none of which survives, and the symmetry of a square', () => {
  const scene = running('persian-rug');
  expect(scene.whenItSays('Four cells')).toBe(4);
  scene.whenItSays('symmetry');
  const before = new Set(placesOf(scene.cells()));
  scene.engine.advance(1n);
  const after = placesOf(scene.cells());
  expect(after.filter((place) => before.has(place))).toEqual([]);
  const mapped = (move) => after.map((place) => String(move(place.split(',').map(Number)))).sort();
  expect(mapped(([x, y]) => [-1 - x, y])).toEqual(after);
  expect(mapped(([x, y]) => [y, x])).toEqual(after);
});

test('the maze grows at its edge, and sets behind it', () => {
  const scene = running('maze');
  expect(scene.engine.rule).toEqual(parseRule('B3/S12345'));
  const population = scene.whenItSays('set into walls');
  const middle = placesOf(scene.cells(box(-8, -8, 16, 16)));
  expect(middle.length).toBeGreaterThan(100);
  expect(scene.at(scene.wonder.end + 1)).toBeGreaterThan(10 * population);
  expect(placesOf(scene.cells(box(-8, -8, 16, 16)))).toEqual(middle);
});

test('the counter counts to 63 and starts again, and never shows a wrong number between', () => {
  const scene = running('wireworld-counter');
  const { circuit } = scene.wonder;
  expect(scene.wonder.chapters[0].caption).toContain('every 60 generations');
  expect(scene.wonder.chapters[2].caption).toContain('count to 63');
  const changes = [];
  for (let generation = 0; generation < 67 * 60; generation++) {
    scene.at(generation);
    const count = Number(circuit.summarise(readCircuit(circuit, scene.engine).outputs));
    if (count !== (changes.at(-1)?.count ?? 0)) changes.push({ generation, count });
  }
  const first = changes[0].generation;
  expect(changes).toEqual(
    Array.from({ length: 65 }, (_, at) => ({ generation: first + 60 * at, count: (at + 1) % 64 })),
  );
});

test('the ant turns right, wanders, and from step 9,977 repeats itself every 104', () => {
  const scene = running('langtons-ant');
  const antAt = (step) => {
    scene.at(step);
    const { x, y, state } = [...eachCell(scene.cells())].find(({ state }) => state > 1);
    return [Number(x), Number(y), state];
  };
  expect(antAt(1).slice(0, 2)).toEqual([1, 0]);
  const { from } = scene.wonder.chapters.find(({ caption }) => caption.includes('104 steps'));
  const walk = Array.from({ length: 4 * 104 }, (_, step) => antAt(from - 104 + step));
  const repeats = walk
    .slice(0, -104)
    .map(([x, y, state], step) => String([x - 2, y + 2, state]) === String(walk[step + 104]));
  expect(repeats.lastIndexOf(false)).toBe(103);
});

test('the factory: three guns, and a lightweight spaceship every 30 generations', () => {
  const scene = running('spaceship-factory');
  const shipsBelow = () => {
    const cells = scene.cells(box(-10, 20, 16, 2000));
    return censusOf({ ...scene.wonder.build(builds.simd), cells }).counts;
  };
  scene.whenItSays('Three gliders crash');
  expect(shipsBelow()).toEqual({});
  scene.whenItSays('every 30 generations');
  const ships = shipsBelow()['Lightweight spaceship'];
  scene.engine.advance(300n);
  expect(shipsBelow()).toEqual({ 'Lightweight spaceship': ships + 10 });
});

test('Brian’s Brain: no cell fires twice running, and the storm lasts', () => {
  const scene = running('brians-brain');
  scene.whenItSays('thousands of generations');
  scene.at(5000);
  const firing = new Set(placesOf(scene.cells()));
  expect(firing.size).toBeGreaterThan(300);
  scene.at(5001);
  expect(placesOf(scene.cells()).filter((place) => firing.has(place))).toEqual([]);
});

test('Bosco’s rule: of the noise, four bugs are left that swim', () => {
  const scene = running('boscos-bugs');
  expect(scene.whenItSays('Pure noise') / 160 ** 2).toBeCloseTo(0.5, 1);
  expect((2 * scene.engine.rule.range + 1) ** 2 - 1).toBe(120);

  /** The groups of cells that touch, across the edges too. */
  function blobs() {
    const left = new Set(placesOf(scene.cells(), -80, -80));
    const groups = [];
    for (const first of left) {
      const group = [first];
      left.delete(first);
      for (const place of group) {
        const [x, y] = place.split(',').map(Number);
        for (let at = 0; at < 25; at++) {
          const near = `${(x + 158 + (at % 5)) % 160},${(y + 158 + Math.floor(at / 5)) % 160}`;
          if (left.delete(near)) group.push(near);
        }
      }
      groups.push(group);
    }
    return groups;
  }
  scene.whenItSays('Four bugs');
  for (let look = 0; look < 3; look++) {
    const before = new Set(blobs().flat());
    scene.engine.advance(30n);
    const swimmers = blobs().filter((blob) => blob.every((place) => !before.has(place)));
    expect(swimmers).toHaveLength(4);
  }
});
