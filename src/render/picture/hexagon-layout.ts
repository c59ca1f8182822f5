// A box of hexagons is a parallelogram, and a picture of that would be half empty. So what a picture
// is to show is measured as it is seen: by an "upright" box, in half cells across and in rows down.

import { similarity } from '../../camera/matrix.ts';
import { boxIn } from '../../camera/view.ts';
import { max } from '../../core/bigints.ts';
import { EMPTY_BOX, intersection, isEmptyBox, type Box } from '../../core/geometry/box.ts';
import { toPlane } from '../../core/geometry/lattice.ts';
import { boardBox, isUnbounded, type Topology } from '../../core/geometry/topology.ts';
import type { Engine } from '../../engines/engine.ts';
import { boxToShow, LARGEST_CELL, layOutTurned, type Layout } from './layout.ts';

/** The cells are looked over in about this many squares a side. */
const SQUARES = 256;

const ROW = toPlane('hexagonal')[3];

export function uprightAround({ x, y, width, height }: Box): Box {
  return { x: 2n * x - y - height, y, width: 2n * width + height, height };
}

/** Around all of a bounded board; otherwise around the cells. */
export function uprightBounds(engine: Pick<Engine, 'topology' | 'bounds' | 'sample'>): Box {
  const bounds = engine.bounds();
  if (!isUnbounded(engine.topology)) return uprightAround(boxToShow(bounds, engine.topology));
  if (isEmptyBox(bounds)) return EMPTY_BOX;
  const level = Math.max(
    Math.ceil(Math.log2(Number(max(bounds.width, bounds.height)) / SQUARES)),
    0,
  );
  const along = (cells: bigint): number => Number(cells >> BigInt(level)) + 2;
  const region = {
    x: bounds.x,
    y: bounds.y,
    level,
    columns: along(bounds.width),
    rows: along(bounds.height),
  };
  const { x, y, columns, rows, values, states = values } = engine.sample(region);
  let [left, right] = [Infinity, -Infinity];
  for (let at = 0; at < columns * rows; at++) {
    if (!states[at] && !values[at]) continue;
    const across = 2 * (at % columns) - Math.floor(at / columns);
    [left, right] = [Math.min(left, across - 1), Math.max(right, across + 2)];
  }
  const [start, width] = [left, right - left].map((squares) => BigInt(squares) << BigInt(level));
  return { ...bounds, x: 2n * x - y + start!, width: width! };
}

/** Fits an upright box, with some air around it, within `size` pixels a side. */
export function layOutHexagons(upright: Box, topology: Topology, size: number): Layout {
  const [across, down] = [Number(upright.width) / 2, Number(upright.height) * ROW];
  const air = isUnbounded(topology) ? 2 + Math.max(across, down) / 32 : 0.5;
  const scale = Math.min(size / (Math.max(across, down) + 2 * air), LARGEST_CELL);
  const [width, height] = [across, down].map((side) => Math.max((side + 2 * air) * scale, 1));
  const area = { middle: [0, 0], width: width!, height: height! } as const;
  const halves = upright.x + upright.y;
  const view = {
    origin: { x: halves >> 1n, y: upright.y },
    matrix: similarity(
      scale,
      0,
      [(Number(halves & 1n) + Number(upright.width) / 2) / 2, down / 2],
      [0, 0],
    ),
    lattice: 'hexagonal',
  } as const;
  const seen = boxIn(view, area);
  const box = intersection(seen, boardBox(topology, seen));
  return layOutTurned(box, Math.max(area.width, area.height), { view, area });
}
