// Duel as its rules read, on a grid of "." (empty), "0" and "1", with no thought for speed.

export function openingGrid(opening) {
  const grid = Array.from({ length: 16 }, () => Array(12).fill('.'));
  for (const [x, y] of opening) {
    grid[y][x] = '0';
    grid[15 - y][11 - x] = '1';
  }
  return grid;
}

export const count = (grid, side) => grid.flat().filter((cell) => cell === String(side)).length;

export function isLegal(grid, side, move) {
  const at = ([x, y]) => grid[y]?.[x];
  if (move.kill) return at(move.kill) === '0' || at(move.kill) === '1';
  if (!move.birth) return true;
  const paid = new Set(move.pay.filter((cell) => at(cell) === String(side)).map(String));
  return at(move.birth) === '.' && move.pay.length === 2 && paid.size === 2;
}

export function afterMove(before, side, move) {
  const grid = structuredClone(before);
  for (const [x, y] of move.kill ? [move.kill] : (move.pay ?? [])) grid[y][x] = '.';
  if (move.birth) grid[move.birth[1]][move.birth[0]] = String(side);
  return grid.map((row, y) =>
    row.map((cell, x) => {
      const around = [-1, 0, 1].flatMap((dy) =>
        [-1, 0, 1].map((dx) => (dx || dy ? grid[y + dy]?.[x + dx] : '.')),
      );
      const [first, second] = [count(around, 0), count(around, 1)];
      if (cell !== '.') return first + second === 2 || first + second === 3 ? cell : '.';
      if (first + second !== 3) return '.';
      return first > second ? '0' : '1';
    }),
  );
}

/** 0, 1, "draw", or nothing while the game goes on. */
export function outcome(grid, moves) {
  const [first, second] = [count(grid, 0), count(grid, 1)];
  if (first === 0 && second === 0) return 'draw';
  if (first === 0) return 1;
  if (second === 0) return 0;
  if (moves < 60) return undefined;
  if (first === second) return 'draw';
  return first > second ? 0 : 1;
}
