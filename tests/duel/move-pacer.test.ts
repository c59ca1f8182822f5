import { expect, onTestFinished, test, vi } from 'vitest';
import { PASS } from '../../src/duel/game.ts';
import { MovePacer } from '../../src/ui/features/duel/move-pacer.ts';

const after = (moves, round = 0) => ({
  game: { moves: Array(moves).fill(PASS) },
  round,
  mySides: [0],
});

test('my move shows at once, theirs is shown before Life runs, and a new game waits for nothing', () => {
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const pacer = new MovePacer();
  const seen = [];
  pacer.shown.subscribe(
    (shown) => shown && seen.push(`${shown.generation}${shown.withMove ? '+' : ''}`),
  );

  for (const moves of [0, 1, 2, 2]) pacer.follow(after(moves));
  expect(seen).toEqual(['0', '1']);
  vi.runAllTimers();
  expect(seen).toEqual(['0', '1', '1+', '2']);

  for (const state of [after(3), after(4), after(0, 1)]) pacer.follow(state);
  vi.runAllTimers();
  expect(seen.slice(4)).toEqual(['3', '0']);
});
