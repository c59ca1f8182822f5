// The neighbourhoods and symmetries that a table can declare.

import type { Neighbourhood } from '../../core/rules/neighbourhood.ts';

/** Orders in which a line's neighbours may be read, or `permute` for every order. */
export type Symmetry = readonly (readonly number[])[] | 'permute';

export interface TableShape {
  readonly name: string;
  readonly neighbourhood: Neighbourhood;
  /** How many neighbours a line lists. */
  readonly size: number;
  /** For each neighbour that the tree asks about, its place in a line, if it has one. */
  readonly places: readonly (number | undefined)[];
  readonly symmetries: ReadonlyMap<string, Symmetry>;
}

/**
 * Where two readings of a line match and disagree the first wins, but all give one outcome, so
 * their order is free.
 */
function readings(size: number, turns: number, mirrored: boolean): number[][] {
  return Array.from({ length: turns }, (_, turn) => (turn * size) / turns).flatMap((start) =>
    (mirrored ? [1, -1] : [1]).map((step) =>
      Array.from({ length: size }, (_, place) => (size + start + step * place) % size),
    ),
  );
}

/** Those of neighbours that are listed clockwise from the north. */
function ringSymmetries(size: number, names: readonly string[]): Map<string, Symmetry> {
  return new Map<string, Symmetry>([
    ...['none', ...names].map((name): [string, Symmetry] => [
      name,
      readings(size, Number(/\d/.exec(name)?.[0] ?? 1), name.includes('reflect')),
    ]),
    ['permute', 'permute'],
  ]);
}

const SQUARE = ['rotate4', 'rotate4reflect', 'reflect_horizontal'];

export const TABLE_SHAPES: readonly TableShape[] = [
  {
    name: 'Moore',
    neighbourhood: 'moore',
    size: 8,
    places: [7, 1, 5, 3, 0, 6, 2, 4],
    symmetries: ringSymmetries(8, [...SQUARE, 'rotate8', 'rotate8reflect']),
  },
  {
    name: 'vonNeumann',
    neighbourhood: 'vonNeumann',
    size: 4,
    places: [0, 3, 1, 2],
    symmetries: ringSymmetries(4, SQUARE),
  },
  {
    name: 'hexagonal',
    neighbourhood: 'hexagonal',
    size: 6,
    places: [5, undefined, undefined, 2, 0, 4, 1, 3],
    symmetries: ringSymmetries(6, ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect']),
  },
  {
    name: 'oneDimensional',
    neighbourhood: 'vonNeumann',
    size: 2,
    places: [undefined, 0, 1, undefined],
    symmetries: new Map<string, Symmetry>([
      ['none', readings(2, 1, false)],
      ['reflect', 'permute'],
      ['permute', 'permute'],
    ]),
  },
];
