import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { ownerOf, SQUARES } from '../../src/duel/board.ts';
import {
  faultOf,
  isPlayable,
  newGame,
  PASS,
  play,
  positionOf,
  resultOf,
  scoreOf,
  withMove,
} from '../../src/duel/game.ts';
import { positionFrom } from './pictures.ts';
import { afterMove, count, isLegal, openingGrid, outcome } from './reference.ts';

const textOf = ({ board }) => SQUARES.map((square) => ownerOf(board, square) ?? '.').join('');
const outcomeOf = (position) => resultOf(position) && (resultOf(position).winner ?? 'draw');

test('each side opens with 32 cells, one the half turn of the other', () => {
  for (let seed = 0; seed < 50; seed++) {
    const position = positionOf(newGame(seededRandom(seed)));
    const swapped = textOf(position).replace(/[01]/g, (side) => 1 - side);
    expect(scoreOf(position)).toEqual([32, 32]);
    expect([...swapped].reverse().join('')).toBe(textOf(position));
  }
});

test('a generation of any board, however crowded, is that of the reference', () => {
  const grids = fc.tuple(fc.integer(), fc.integer({ min: 1, max: 9 })).map(([seed, tenths]) => {
    const random = seededRandom(seed);
    const cell = () => (random() < tenths / 10 ? String(Math.round(random())) : '.');
    return Array.from({ length: 16 }, () => Array.from({ length: 12 }, cell));
  });
  const agrees = (grid) =>
    textOf(play(positionFrom(grid), PASS)) === afterMove(grid, 0, PASS).flat().join('');
  fc.assert(fc.property(grids, agrees), { seed: 1, numRuns: 200 });
});

test('whole games of legal and illegal moves go as the reference says', () => {
  const seen = new Set();
  const plays = (seed) => {
    const random = seededRandom(seed);
    const below = (most) => Math.floor(random() * most);
    let game = newGame(random);
    let grid = openingGrid(game.opening);
    while (outcome(grid, game.moves.length) === undefined) {
      const side = game.moves.length % 2;
      const own = SQUARES.filter(([x, y]) => grid[y][x] === String(side));
      const any = () => [below(14) - 1, below(18) - 1];
      const mostlyOwn = () => (random() < 0.8 ? own[below(own.length)] : any());
      const pay = Array.from({ length: [2, 2, 2, 2, 1, 3][below(6)] }, mostlyOwn);
      // Only a quiet game lasts to the count.
      const moves = [{ kill: any() }, { birth: any(), pay }, { birth: any(), pay }, PASS];
      const move = seed % 3 === 0 ? PASS : moves[below(4)];
      const legal = isLegal(grid, side, move);
      seen.add(`${Object.keys(move)[0]} ${legal}`);
      expect(faultOf(positionOf(game), move) === undefined).toBe(legal);
      if (!legal) continue;
      [game, grid] = [withMove(game, move), afterMove(grid, side, move)];
      const position = positionOf(game);
      expect([textOf(position), scoreOf(position), outcomeOf(position)]).toEqual([
        grid.flat().join(''),
        [count(grid, 0), count(grid, 1)],
        outcome(grid, game.moves.length),
      ]);
    }
    seen.add(resultOf(positionOf(game)).reason);
    expect(isPlayable(game)).toBe(true);
    expect(isPlayable(withMove(game, PASS))).toBe(false);
  };
  fc.assert(fc.property(fc.integer(), plays), { seed: 1, numRuns: 20 });
  const moves = ['kill true', 'kill false', 'birth true', 'birth false', 'pass true'];
  expect(seen).toEqual(new Set([...moves, 'extinction', 'count']));
});

test('a newborn takes the side of most of its parents', () => {
  expect(play(positionFrom(['...', '011']), PASS)).toEqual(positionFrom(['.1.', '.1.', '.1.'], 1));
});

test('it is a draw if both sides die at once, or have as many cells after 60 moves', () => {
  const blocks = ['00..11', '00..11'];
  expect(resultOf(play(positionFrom(['0...1']), PASS))).toEqual({ reason: 'extinction' });
  expect(resultOf(positionFrom(blocks, 59))).toBeUndefined();
  expect(resultOf(positionFrom(blocks, 60))).toEqual({ reason: 'count' });
});
