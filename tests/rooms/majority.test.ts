import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { LIFE } from '../../src/core/rules/rule-notation.ts';
import { ColourBoard } from '../../src/engines/colour/colour-board.ts';
import { formatInk, inkOf } from '../../src/engines/colour/ink.ts';
import { createStep } from '../../src/engines/colour/step.ts';
import { randomColour } from '../../src/rooms/player.ts';
import { scoresOf } from '../../src/rooms/scores.ts';

const SIDE = 40;

function soupOf(players, random) {
  const inks = Array.from({ length: players }, () => inkOf(randomColour(random)));
  const board = new ColourBoard(SIDE, SIDE);
  board.inks.set(
    board.inks.map(() => (random() < 0.35 ? inks[Math.floor(random() * players)] : 0)),
  );
  return board;
}

function parentsOf(board, x, y) {
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx, y + dy]));
  return around.map(([x, y]) => board.at((x + SIDE) % SIDE, (y + SIDE) % SIDE)).filter(Boolean);
}

test.each([2, 24])(
  'with %i colours, each newborn has a commonest colour of its parents',
  (players) => {
    const board = soupOf(players, seededRandom(players));
    const [step, blend] = [createStep(LIFE, true, true), createStep(LIFE, true)];
    for (let generation = 0; generation < 12; generation++) {
      const [before, blended] = [board.copy(), board.copy()];
      step(board);
      blend(blended);
      expect([...board.inks].map(Boolean)).toEqual([...blended.inks].map(Boolean));
      const wrong = board.differences(before).filter(({ x, y, ink }) => {
        if (!ink) return false;
        const parents = parentsOf(before, x, y);
        const votes = (one) => parents.filter((other) => other === one).length;
        return before.at(x, y) || votes(ink) < Math.max(...parents.map(votes));
      });
      expect(wrong).toEqual([]);
    }
  },
);

test('a tie favours no colour and no side', () => {
  const inks = ['#000001', '#000002', '#ffffff'].map(inkOf);
  const board = new ColourBoard(200, 200);
  for (let y = 2; y < 200; y += 5) {
    for (let x = 1; x < 200; x += 5) inks.forEach((ink, at) => board.fill([x + at, y, 1], ink));
  }
  const before = board.copy();
  createStep(LIFE, false, true)(board);
  const born = board.differences(before).filter(({ ink }) => ink);
  for (const ink of inks) {
    expect(born.filter((cell) => cell.ink === ink).length / born.length).toBeCloseTo(1 / 3, 1);
  }
});

test('scores list the fifty leaders, and me wherever I stand', () => {
  const board = soupOf(60, seededRandom(1));
  const counts = new Map();
  for (const { ink } of board.differences()) {
    counts.set(formatInk(ink), (counts.get(formatInk(ink)) ?? 0) + 1);
  }
  board.fill([board.row(0).indexOf(0), 0, 1], inkOf('#ffffff'));
  const scores = scoresOf(board, '#ffffff');
  expect(scores.pop()).toEqual({ colour: '#ffffff', cells: 1 });
  expect(scores.map(({ cells }) => cells)).toEqual(
    [...counts.values()].sort((a, b) => b - a).slice(0, 50),
  );
  expect(scores.filter(({ colour, cells }) => counts.get(colour) !== cells)).toEqual([]);
});
