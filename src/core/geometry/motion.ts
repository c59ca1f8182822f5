import type { Lattice } from './lattice.ts';

/** After `period` generations something is itself again, dx to the right and dy further down. */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export function moves({ dx, dy }: Motion): boolean {
  return dx !== 0 || dy !== 0;
}

/** The period of two things together. */
export function lcm(a: number, b: number): number {
  return (a / gcd(a, b)) * b;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Like `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`; c is a cell a generation. */
export function formatSpeed({ period, dx, dy }: Motion, lattice?: Lattice): string {
  // Hexagons have a third axis, and their diagonals run halfway between two.
  const hexagonal = lattice === 'hexagonal';
  const steps = (hexagonal ? [dx, dy, dx - dy] : [dx, dy]).map(Math.abs);
  const [longest, shortest] = [Math.max(...steps), Math.min(...steps)];
  const oblique = shortest !== 0 && shortest !== (hexagonal ? longest / 2 : longest);
  const common = gcd(oblique ? gcd(longest, shortest) : longest, period);
  const [far, near] = [longest / common, shortest / common];
  const per = period === common ? '' : `/${period / common}`;
  if (oblique) return `(${far},${near})c${per} oblique`;
  return `${far === 1 ? '' : far}c${per} ${near ? 'diagonal' : 'orthogonal'}`;
}
