// A hexagonal grid is stored as a square one without its NE and SW neighbours. To be seen, each row
// slides half a cell to the left of the one above, and the rows close up:
//
//     NW N  .         NW  N
//     W  ·  E   →    W  ·  E
//     .  S  SE        S  SE
//
// A place counts in cells on either lattice, so the middle of the cell 0,0 is at 0.5,0.5.

export type Lattice = 'square' | 'hexagonal';

type Place = readonly [x: number, y: number];

export function latticeOf({ neighbourhood }: { readonly neighbourhood: string }): Lattice {
  return neighbourhood === 'hexagonal' ? 'hexagonal' : 'square';
}

/** The matrix that takes places to a plane, on which a cell is one unit from each beside it. */
export function toPlane(lattice?: Lattice): [number, number, number, number, number, number] {
  return lattice === 'hexagonal' ? [1, 0, -0.5, Math.sqrt(3) / 2, 0, 0] : [1, 0, 0, 1, 0, 0];
}

/** In places: how far a cell's corners reach into the rows and columns beside its own. */
export function overhangOf(lattice?: Lattice): number {
  return lattice === 'hexagonal' ? 1 / 6 : 0;
}

/** The cell that a place lies in. */
export function cellOfPlace([x, y]: Place, lattice?: Lattice): Place {
  if (lattice !== 'hexagonal') return [Math.floor(x), Math.floor(y)];
  // The lines along the hexagons' sides cut the plane into three sets of strips.
  const both = Math.floor(x + y - 1);
  const along = (a: number, b: number): number =>
    Math.floor((Math.floor(2 * a - b - 0.5) + both + 2) / 3);
  return [along(x, y), along(y, x)];
}

/** The SVG path of a hexagonal cell, in places. `size` is its share of a whole one's. */
export function hexagonPath(x: number, y: number, size = 1): string {
  const third = Number((size / 3).toFixed(3));
  const sides = [1, -1, -1, -2, -2, -1, -1, 1, 1, 2].map((thirds) => thirds * third);
  return `M${x + 0.5} ${y + 0.5}m${third} ${2 * third}l${sides.join(' ')}z`;
}
