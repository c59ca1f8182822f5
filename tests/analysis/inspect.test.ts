import { describe, expect, test } from 'vitest';
import { takeCensus } from '../../src/analysis/census.ts';
import { explain } from '../../src/analysis/explain.ts';
import { findingAt } from '../../src/analysis/finding.ts';
import { forecast } from '../../src/analysis/forecast.ts';
import { locateObject } from '../../src/analysis/locate-object.ts';
import { cellsOfShape, shapeOf } from '../../src/analysis/shape.ts';
import { surroundingsOf } from '../../src/analysis/surroundings.ts';
import { boundsOf, eachCell } from '../../src/core/cells/cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { encloses } from '../../src/core/geometry/box.ts';
import { TURN_RIGHT } from '../../src/core/geometry/orientation.ts';
import { orient } from '../../src/core/geometry/orient-cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule, parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { builds } from '../support/engines.ts';
import { listOf, picture } from '../support/picture.ts';
import { context, drawn, later, named } from './context.ts';

const ORIGIN = { x: 0n, y: 0n };

const around = (pattern, centre, radius = 96) =>
  surroundingsOf(builds.simd(pattern), centre, radius);

describe('why?', () => {
  test.each([
    [
      'o.. .o. ...',
      'B3/S23',
      'With 1 live neighbour, this cell dies of underpopulation: survival needs 2 or 3.',
    ],
    ['o.. .o. ..o', 'B3/S23', 'With 2 live neighbours, this cell survives.'],
    [
      'ooo .o. ..o',
      'B3/S23',
      'With 4 live neighbours, this cell dies of overcrowding: survival needs 2 or 3.',
    ],
    ['ooo ... ...', 'B3/S23', 'With 3 live neighbours, this empty cell comes alive: a birth.'],
    [
      '... ... ...',
      'B3/S23',
      'With no live neighbours, this cell stays empty: birth needs exactly 3.',
    ],
    [
      'ooo .o. ...',
      'B36/S125',
      'With 3 live neighbours, this cell dies: survival needs 1, 2 or 5.',
    ],
    [
      '... ooo ...',
      'B3/S2-i34q',
      'With 2 live neighbours, this cell dies: survival needs them in another arrangement.',
    ],
    ['... ooo ...', 'B2/S', 'With 2 live neighbours, this cell dies: this rule has no survival.'],
    ['o.o oo. o.o', 'B3/S1V', 'With 1 live neighbour, this cell survives.'],
    ['ooo .2. ...', '/2/3', 'This cell is dying, whatever its neighbours do: it is gone next.'],
  ])('%s in %s', (drawing, rule, sentence) => {
    const shape = shapeOf(picture(drawing), { x: 1n, y: 1n });
    expect(explain(shape, parseRule(rule)).sentence).toBe(sentence);
  });

  test.each(['B3/S23', 'B3/S23:P12,12', 'B3/S23:T12+3,12', 'B013/S23:T12,12'])(
    'the forecast comes true in %s',
    (rule) => {
      const cells = soup({ x: -6n, y: -6n, width: 12n, height: 12n }, 0.4, seededRandom(7));
      const now = createPattern({ ...parseRulestring(rule), cells, generation: 1n });
      const [before, after] = [listOf(cells), listOf(later(now, 1).cells)];
      const { births, deaths } = forecast(around(now, ORIGIN, 10));
      expect(listOf(cellsOfShape(births))).toEqual(after.filter((it) => !before.includes(it)));
      expect(listOf(cellsOfShape(deaths))).toEqual(before.filter((it) => !after.includes(it)));
    },
  );
});

describe('what is this?', () => {
  const press = (pattern, cell) => findingAt(around(pattern, cell), 2, context);
  const someCellsOf = ({ cells }) => [...eachCell(cells)].filter((_, at) => at % 13 === 0);

  test.each(['pulsar', 'pentadecathlon', 'queen-bee-shuttle', 'hwss'])('any part of a %s', (id) => {
    const pattern = later(named(id), 7);
    for (const cell of someCellsOf(pattern)) expect(press(pattern, cell).title).toBe(pattern.name);
  });

  test('one block of a bi-block, from just beside it', () => {
    const { title, cells, apgcode } = press(drawn('oo.oo oo.oo'), { x: 5n, y: 0n });
    expect([title, apgcode, boundsOf(cells).x]).toEqual(['Block', 'xs4_33', 3n]);
  });

  test('a gun in mid-fire, and what it has fired', () => {
    const gun = named('gosper-glider-gun');
    const firing = later({ ...gun, cells: orient(gun.cells, TURN_RIGHT) }, 107);
    const titles = someCellsOf(firing).map((cell) => press(firing, cell).title);
    expect(new Set(titles)).toEqual(new Set(['Gosper glider gun', 'Glider']));
  });

  test('a glider across the edge of a torus', () => {
    const pattern = later(drawn('.o. ..o ooo', 'B3/S23:T20,20'), 36);
    expect(press(pattern, { x: 9n, y: 9n }).facts).toMatch(/c\/4 diagonal.*south-east/);
  });

  test('it says when it does not know', () => {
    expect(press(drawn('ooo .o.'), ORIGIN).facts).toBe(
      'On its own, it does not repeat within 10,000 generations',
    );
    expect(press(drawn('o'.repeat(200)), ORIGIN).title).toBe('Too large for a press');
    expect(press(drawn('oo oo'), { x: 9n, y: 9n })).toBeUndefined();
  });
});

test.each(['B3/S23', 'B3/S23:T64+5,64'])('a census knows where a ship is later, in %s', (rule) => {
  const glider = drawn('.o. ..o ooo', rule);
  const [sighting] = takeCensus(glider, context).rows[0].sightings;
  for (const generation of [0, 3, 1001]) {
    const box = locateObject(sighting, BigInt(generation), glider.topology);
    expect(encloses(box, boundsOf(later(glider, generation).cells))).toBe(true);
  }
});
