// A rule with the same states gets its engine in slices, when time next moves.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { BudgetError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule, parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { EngineHolder } from '../../src/world/engine-holder.ts';
import { builds } from '../support/engines.ts';
import { at } from '../support/worlds.ts';

const soupOf = (side) => soup({ ...at(-9, -9), width: side, height: side }, 0.3, seededRandom(1));
const changeTo = (rule) => ({ type: 'reshape', rule: parseRule(rule) });

function holderOf(cells, { board = '', choice, create = builds.simd } = {}) {
  return new EngineHolder(
    createPattern({ cells, ...parseRulestring(`B3/S23${board}`) }),
    create,
    choice,
  );
}

/** In the shortest turns. */
function step(holder) {
  const { generation } = holder;
  while (holder.generation === generation) holder.advance(1n, 0, 0n);
}

/** What an engine that is made for the holder's rule and cells makes of them. */
function nextOf(holder) {
  const engine = builds.simd(holder.pattern());
  engine.advance(1n);
  return engine.snapshot();
}

const LARGE = soupOf(3000n);

test.each(['auto', 'tiles', 'hashlife'])('on %s, it takes many turns', (choice) => {
  const holder = holderOf(LARGE, { choice });
  const population = holder.population();
  holder.edit(changeTo('B36/S23'));
  const expected = nextOf(holder);
  for (let turn = 0; turn < 2; turn++) holder.advance(1n, 0, 0n);
  expect([holder.rule.notation, holder.generation]).toEqual(['B36/S23', 0n]);
  expect(holder.population()).toBe(population);
  step(holder);
  expect(sameCells(holder.pattern().cells, expected)).toBe(true);
});

test('whatever comes between its turns, the next generation is of the cells and rule that show', () => {
  const cells = soupOf(300n);
  const small = fc.bigInt(-20n, 20n);
  const rule = fc.constantFrom('B3/S23', 'B36/S23', 'B2/S34H', 'B0123/S123', '/2/3', '/3/3');
  const move = fc.oneof(
    rule.map((rule) => (holder) => holder.edit(changeTo(rule))),
    rule.map(
      (rule) => (holder) => holder.load({ ...holder.pattern(), cells, rule: parseRule(rule) }),
    ),
    fc
      .record({ x: small, y: small, state: fc.constant(1) })
      .map((cell) => (holder) => holder.edit({ type: 'draw', cells: [cell] })),
    fc.constantFrom('auto', 'tiles', 'hashlife').map((choice) => (holder) => holder.choose(choice)),
  );
  const moves = fc.array(fc.tuple(move, fc.nat(3)), { minLength: 4, maxLength: 8 });
  const property = fc.property(fc.constantFrom('', ':T90,70'), moves, (board, moves) => {
    const holder = holderOf(cells, { board });
    for (const [move, turns] of moves) {
      move(holder);
      const [expected, goal] = [nextOf(holder), holder.generation + 1n];
      for (let turn = 0; turn < turns && holder.generation < goal; turn++) {
        holder.advance(1n, 0, 0n);
      }
      if (holder.generation === goal) {
        expect(sameCells(holder.pattern().cells, expected)).toBe(true);
      }
    }
    const expected = nextOf(holder);
    step(holder);
    expect(sameCells(holder.pattern().cells, expected)).toBe(true);
  });
  fc.assert(property, { numRuns: 40 });
});

test('if the new engine has no room, time stops and the cells stay', () => {
  let memory = 64;
  const create = (pattern, options) => builds.simd(pattern, { ...options, memory });
  const holder = holderOf(LARGE, { create, choice: 'tiles' });
  holder.edit(changeTo('B36/S23'));
  memory = 0.5;
  expect(() => step(holder)).toThrow(BudgetError);
  expect([holder.rule.notation, sameCells(holder.pattern().cells, LARGE)]).toEqual([
    'B36/S23',
    true,
  ]);
  memory = 64;
  step(holder);
  expect(holder.generation).toBe(1n);
});
