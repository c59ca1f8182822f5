import { svg, type SVGTemplateResult } from 'lit';
import { angleOf, DEGREE, formatMatrix, scaleOf } from '../camera/matrix.ts';
import { matrixFrom, middleOfCell, type View } from '../camera/view.ts';
import type { Point } from '../core/cells/cell.ts';
import { hexagonPath } from '../core/geometry/lattice.ts';

/** Wide enough to show around a fingertip. */
const SMALLEST_RING = 26;
const SMALLEST_CURSOR = 7;

export function ringAround(view: View, cell: Point): SVGTemplateResult {
  const [x, y] = middleOfCell(view, cell);
  const radius = Math.max(scaleOf(view.matrix) * 0.9, SMALLEST_RING);
  return svg`<circle class="ring" cx=${x} cy=${y} r=${radius} />`;
}

export function outlineOf(view: View, cell: Point): SVGTemplateResult {
  const side = Math.max(scaleOf(view.matrix) + 2, SMALLEST_CURSOR);
  if (view.lattice === 'hexagonal' && side > SMALLEST_CURSOR) {
    return svg`<path class="cursor" transform=${formatMatrix(matrixFrom(cell, view))}
      d=${hexagonPath(0, 0)} vector-effect="non-scaling-stroke" stroke-linejoin="round" />`;
  }
  const place = `translate(${middleOfCell(view, cell).join()}) rotate(${angleOf(view.matrix) / DEGREE})`;
  return svg`<rect class="cursor" transform=${place}
    x=${-side / 2} y=${-side / 2} width=${side} height=${side} rx=${side * 0.3} />`;
}
