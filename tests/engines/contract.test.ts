// What every engine promises.
import { describe, expect, test } from 'vitest';
import { moveCells, NO_CELLS } from '../../src/core/cells/cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readRuleFile } from '../../src/formats/rule-file/rule-file.ts';
import { builds } from '../support/engines.ts';
import { GLIDER, R_PENTOMINO } from '../support/known-patterns.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';

/** Life as a rule table, so that the engines of tables can keep the same promises. */
const LIFE_TABLE = readRuleFile(`@RULE LifeTable
@TABLE
n_states:2
neighborhood:Moore
symmetries:permute
${[0, 1, 4, 5, 6, 7, 8].map((count) => `1${'1'.repeat(count).padEnd(8, '0')}0`).join('\n')}
0111000001`);

const ENGINES = [
  ['reference', (pattern) => new ReferenceEngine(pattern)],
  ...Object.entries(builds).flatMap(([build, create]) =>
    ['tiles', 'hashlife', 'auto'].flatMap((engine) => [
      [`${engine}, ${build}`, (pattern) => create(pattern, { engine })],
      [
        `${engine} for tables, ${build}`,
        (pattern) => create({ ...pattern, rule: LIFE_TABLE }, { engine }),
      ],
    ]),
  ),
  ...Object.entries(builds).map(([build, create]) => [
    `Larger than Life, ${build}`,
    (pattern) => create({ ...pattern, rule: parseRule('R1,C0,S2-3,B3') }),
  ]),
];

describe.each(ENGINES)('%s', (_, create) => {
  const holding = (cells) => create(createPattern({ cells }));
  const after = (generations, cells) => {
    const engine = holding(cells);
    expect(engine.advance(generations)).toBe(generations);
    return engine;
  };

  test('a blinker turns upright', () => {
    expect(listOf(after(1n, picture`... ooo ...`).snapshot())).toEqual(
      listOf(picture`.o. .o. .o.`),
    );
  });

  test('a row of ten becomes the pentadecathlon, of period 15', () => {
    const engine = after(2n, picture`oooooooooo`);
    const phases = Array.from({ length: 16 }, () => {
      const drawing = drawingOf(engine.snapshot());
      engine.advance(1n);
      return drawing;
    });
    expect(phases).toContain(
      drawingOf(picture`
        ..o....o..
        oo.oooo.oo
        ..o....o..`),
    );
    expect(phases.lastIndexOf(phases[0])).toBe(15);
    expect(new Set(phases).size).toBe(15);
  });

  test('the R-pentomino has 116 cells at generation 1103', () => {
    const engine = after(1103n, R_PENTOMINO);
    expect([engine.generation, engine.population()]).toEqual([1103n, 116n]);
  });

  test('a glider far beyond 2^53 flies exactly', () => {
    const far = 10n ** 30n;
    const engine = after(400n, moveCells(GLIDER, far, -far));
    expect(engine.bounds()).toEqual({ x: far + 100n, y: -far + 100n, width: 3n, height: 3n });
    expect(engine.stateAt({ x: far + 101n, y: -far + 100n })).toBe(1);
    expect(engine.stateAt({ x: 1n, y: 0n })).toBe(0);
  });

  test('an empty world has an empty box, and still counts its generations', () => {
    const engine = after(50n, NO_CELLS);
    expect([engine.generation, engine.population(), engine.bounds().width]).toEqual([50n, 0n, 0n]);
  });

  test('loading replaces everything', () => {
    const engine = after(60n, R_PENTOMINO);
    engine.load(GLIDER, 7n);
    engine.advance(4n);
    expect(engine.generation).toBe(11n);
    expect(listOf(engine.snapshot())).toEqual(listOf(moveCells(GLIDER, 1n, 1n)));
  });

  test('a snapshot does not change when the engine goes on', () => {
    const engine = holding(GLIDER);
    const snapshot = engine.snapshot();
    engine.advance(9n);
    engine.edit([{ x: 0n, y: 0n, state: 1 }]);
    expect(listOf(snapshot)).toEqual(listOf(GLIDER));
  });

  test('zoomed far out, a lone glider still shows', () => {
    const side = 1n << 40n;
    const region = { x: -2n * side, y: -2n * side, level: 40, columns: 4, rows: 4 };
    expect(Math.max(...holding(GLIDER).sample(region).values)).toBe(1);
  });
});
