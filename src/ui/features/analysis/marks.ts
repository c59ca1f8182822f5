import { svg, type SVGTemplateResult } from 'lit';
import type { Forecast } from '../../../analysis/forecast.ts';
import type { Shape } from '../../../analysis/shape.ts';
import { formatMatrix, inverse, scaleOf, transform } from '../../../camera/matrix.ts';
import { matrixFrom } from '../../../camera/view.ts';
import type { Mark } from '../../../client/marks.ts';
import type { Point } from '../../../core/cells/cell.ts';
import type { Box } from '../../../core/geometry/box.ts';
import { hexagonPath, toPlane, type Lattice } from '../../../core/geometry/lattice.ts';
import { NEIGHBOUR_OFFSETS } from '../../../core/rules/neighbourhood.ts';

/** In pixels from the middle. A drawing that begins further out is on no screen. */
const FURTHEST_ORIGIN = 1e5;

/** A drawing in which a cell is one unit wide, with its 0,0 at `origin`. */
function onBoard(
  origin: Point,
  draw: (pixel: number, lattice?: Lattice) => SVGTemplateResult,
): Mark {
  return (view) => {
    const matrix = matrixFrom(origin, view);
    if (Math.hypot(matrix[4], matrix[5]) > FURTHEST_ORIGIN) return svg``;
    return svg`<g transform=${formatMatrix(matrix)}>${draw(1 / scaleOf(matrix), view.lattice)}</g>`;
  };
}

/** A dashed frame, a little way out from an object. */
export function objectMark(box: Box): Mark {
  return onBoard(box, (pixel) => {
    const gap = Math.max(0.4, 6 * pixel);
    return svg`<rect class="object" x=${-gap} y=${-gap} rx=${gap}
      width=${Number(box.width) + 2 * gap} height=${Number(box.height) + 2 * gap}
      stroke="var(--soft-ink)" stroke-width=${1.5 * pixel} stroke-dasharray=${5 * pixel} />`;
  });
}

/** A cell, among its neighbours. */
export function neighboursMark(cell: Point): Mark {
  return onBoard(cell, (pixel, lattice) =>
    lattice === 'hexagonal'
      ? hexagonAmongNeighbours(pixel)
      : svg`<g class="neighbours" stroke-width=${2 * pixel}>
      <rect x="-1" y="-1" width="3" height="3" rx="0.3" stroke="none"
        fill="var(--highlight)" fill-opacity="0.16" />
      <rect width="1" height="1" rx="0.3" /></g>`,
  );
}

function hexagonAmongNeighbours(pixel: number): SVGTemplateResult {
  const around = NEIGHBOUR_OFFSETS.filter(([x, y]) => x !== -y).map(([x, y]) => hexagonPath(x, y));
  return svg`<g class="neighbours" stroke-width=${2 * pixel} stroke-linejoin="round">
    <path d=${hexagonPath(0, 0) + around.join('')} stroke="none"
      fill="var(--highlight)" fill-opacity="0.16" />
    <path d=${hexagonPath(0, 0)} /></g>`;
}

export function forecastMark(centre: Point, forecast: Forecast, lattice?: Lattice): Mark {
  // Drawn on the plane, so that the dots stay round.
  const drawing = svg`<g transform=${formatMatrix(inverse(toPlane(lattice)))}>${drawForecast(forecast, lattice)}</g>`;
  return onBoard(centre, () => drawing);
}

/** A dot where a cell will be born, and a cross on one that will die. */
export function drawForecast({ births, deaths }: Forecast, lattice?: Lattice): SVGTemplateResult {
  const path = (shape: Shape, moves: string): string =>
    shape
      .map(({ x, y }) => `M${transform(toPlane(lattice), [x + 0.5, y + 0.5]).join(' ')}${moves}`)
      .join('');
  return svg`<g stroke-linecap="round" fill="none">
    <path class="births" d=${path(births, 'h0')} stroke="var(--accent)" stroke-width="0.3" />
    <path class="deaths" d=${path(deaths, 'm-.17-.17l.34.34m0-.34l-.34.34')}
      stroke="var(--page)" stroke-width="0.11" /></g>`;
}
