// Catagolue's symmetries. C is rotation and D reflection; after the underscore, 1, 2 or 4 says how
// many cells meet at the centre, and + or x whether the mirrors are upright or diagonal.

type Visit = (x: number, y: number) => void;

/** Visits the cells that the bit at x,y stands for. */
type Place = (x: number, y: number, visit: Visit) => void;

interface SoupLayout {
  /** How many of the bits make a row. */
  readonly width: number;
  /** How many times over a soup holds whatever it makes. */
  readonly copies: number;
  readonly place: Place;
}

/** A mirror takes a coordinate to this, less the coordinate. */
const [THROUGH_CELLS, BETWEEN_CELLS] = [0, -1];

const asItIs: Place = (x, y, visit) => visit(x, y);

/** Each cell that `place` gives, and its image. */
function also(image: Place, place: Place = asItIs): Place {
  return (bitX, bitY, visit) =>
    place(bitX, bitY, (x, y) => {
      visit(x, y);
      image(x, y, visit);
    });
}

const flipX =
  (axis: number): Place =>
  (x, y, visit) =>
    visit(axis - x, y);
const flipY =
  (axis: number): Place =>
  (x, y, visit) =>
    visit(x, axis - y);
const quarterTurn =
  (axis: number): Place =>
  (x, y, visit) =>
    visit(y, axis - x);
const halfTurn =
  (axisX: number, axisY = axisX): Place =>
  (x, y, visit) =>
    visit(axisX - x, axisY - y);

/** The bits on and above the diagonal, and their mirror image. */
const diagonal: Place = (x, y, visit) => {
  if (x < y) return;
  visit(x, y);
  visit(y, x);
};

/** That quarter, and the next one made likewise of the bits on and below the diagonal. */
function twoDiagonals(axis: number): Place {
  return (x, y, visit) => {
    diagonal(x, y, visit);
    diagonal(y, x, (x, y) => visit(x, axis - y));
  };
}

const strip = (width: number): SoupLayout => ({ width, copies: 1, place: asItIs });
const square = (copies: number, place: Place): SoupLayout => ({ width: 16, copies, place });
const mirrors = (axisX: number, axisY: number, quarter?: Place): Place =>
  also(flipX(axisX), also(flipY(axisY), quarter));

export const SOUP_LAYOUTS = {
  C1: strip(16),
  C2_1: square(2, also(halfTurn(THROUGH_CELLS))),
  C2_2: square(2, also(halfTurn(BETWEEN_CELLS, THROUGH_CELLS))),
  C2_4: square(2, also(halfTurn(BETWEEN_CELLS))),
  C4_1: square(4, also(halfTurn(THROUGH_CELLS), also(quarterTurn(THROUGH_CELLS)))),
  C4_4: square(4, also(halfTurn(BETWEEN_CELLS), also(quarterTurn(BETWEEN_CELLS)))),
  'D2_+1': square(2, also(flipY(THROUGH_CELLS))),
  'D2_+2': square(2, also(flipY(BETWEEN_CELLS))),
  D2_x: square(2, diagonal),
  'D4_+1': square(4, mirrors(THROUGH_CELLS, THROUGH_CELLS)),
  'D4_+2': square(4, mirrors(BETWEEN_CELLS, THROUGH_CELLS)),
  'D4_+4': square(4, mirrors(BETWEEN_CELLS, BETWEEN_CELLS)),
  D4_x1: square(4, also(halfTurn(THROUGH_CELLS), twoDiagonals(THROUGH_CELLS))),
  D4_x4: square(4, also(halfTurn(BETWEEN_CELLS), twoDiagonals(BETWEEN_CELLS))),
  D8_1: square(8, mirrors(THROUGH_CELLS, THROUGH_CELLS, diagonal)),
  D8_4: square(8, mirrors(BETWEEN_CELLS, BETWEEN_CELLS, diagonal)),
  '8x32': strip(32),
  '4x64': strip(64),
  '2x128': strip(128),
  '1x256': strip(256),
} satisfies Record<string, SoupLayout>;

export type SoupSymmetry = keyof typeof SOUP_LAYOUTS;

export const SOUP_SYMMETRIES = Object.keys(SOUP_LAYOUTS) as SoupSymmetry[];
