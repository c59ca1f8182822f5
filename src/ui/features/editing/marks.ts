import { nothing, svg, type SVGTemplateResult } from 'lit';
import { angleOf, formatMatrix, transform, type Vector } from '../../../camera/matrix.ts';
import { boxIn, matrixFrom, type View } from '../../../camera/view.ts';
import type { Mark } from '../../../client/marks.ts';
import type { Piece } from '../../../core/cells/piece.ts';
import type { Square } from '../../../core/cells/quadtree.ts';
import { intersection, isEmptyBox, type Box } from '../../../core/geometry/box.ts';
import { toPlane, type Lattice } from '../../../core/geometry/lattice.ts';
import { waysOf, type Symmetry } from '../../../core/geometry/symmetry.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { silhouetteOf, type Silhouette } from '../../../render/silhouette.ts';
import { statePaths } from '../../shared/state-paths.ts';
import { cornersOf } from './tools/hit-test.ts';

/** In pixels: further than this from the middle, nothing is on any screen. */
const HORIZON = 4000;
const WITHIN_HORIZON = { middle: [0, 0], width: 2 * HORIZON, height: 2 * HORIZON } as const;

/** By tree, which a piece keeps while it only moves. */
const silhouettes: Record<Lattice, WeakMap<NonNullable<Square>, Silhouette>> = {
  square: new WeakMap(),
  hexagonal: new WeakMap(),
};

/** Cut off at the horizon, as a browser draws a line billions of pixels long badly or not at all. */
function frameOf(view: View, box: Box, dashes?: string): SVGTemplateResult {
  const near = intersection(box, boxIn(view, WITHIN_HORIZON));
  if (isEmptyBox(near)) return svg``;
  const points = cornersOf(view, near).map(({ at }) => at.join());
  return svg`<polygon points=${points.join(' ')} stroke-linejoin="round"
    stroke-dasharray=${dashes ?? nothing} fill="var(--highlight)" fill-opacity="0.09" />`;
}

export function ghostMark({ cells, box }: Piece, rule: Rule): Mark {
  const frame: Mark = (view) => frameOf(view, box, '3 5');
  if (!cells.root) return frame;
  const { root } = cells;
  return (view) => {
    const { lattice = 'square' } = view;
    const known = silhouettes[lattice];
    if (!known.has(root)) known.set(root, silhouetteOf(cells, cells, lattice));
    const silhouette = known.get(root)!;
    return svg`${frame(view)}
    <g class="ghost" transform=${formatMatrix(matrixFrom(cells, view))}
      fill="var(--highlight)" stroke-width=${silhouette.stroke} stroke-linejoin="round" opacity="0.75">
      ${statePaths(silhouette, rule)}
    </g>`;
  };
}

export function selectionMark(box: Box): Mark {
  const handle = ([x, y]: Vector): SVGTemplateResult | typeof nothing =>
    Math.hypot(x, y) < HORIZON
      ? svg`<circle cx=${x} cy=${y} r="5" fill="var(--surface)" />`
      : nothing;
  return (view) => svg`${frameOf(view, box)}${cornersOf(view, box).map(({ at }) => handle(at))}`;
}

/** The direction of each of a symmetry's mirrors, in places. One that only turns has none. */
function mirrorsOf(symmetry: Symmetry): Vector[] {
  const flips = waysOf(symmetry).filter(([a, b, c, d]) => a * d < b * c);
  // A step and its reflection add up to a step along the mirror, or else to nothing.
  return flips.map(([a, b, c, d]) => (a === -1 && b === 0 ? [c, d + 1] : [a + 1, b]));
}

export function symmetryMark(symmetry: Symmetry): Mark {
  const { centre, onCell } = symmetry;
  return (view) => {
    const [x, y] = transform(matrixFrom(centre, view), onCell ? [0.5, 0.5] : [0, 0]);
    const axis = (direction: Vector): SVGTemplateResult => {
      const [across, down] = transform(toPlane(view.lattice), direction);
      const angle = angleOf(view.matrix) + Math.atan2(down, across);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      // Drawn about its point that is nearest to the middle of the screen.
      const along = -(x * cos + y * sin);
      const end = (far: number): string => `${x + (along + far) * cos} ${y + (along + far) * sin}`;
      return svg`<path d="M${end(-HORIZON)}L${end(HORIZON)}" stroke-width="1" opacity="0.6" />`;
    };
    return svg`${mirrorsOf(symmetry).map(axis)}<circle cx=${x} cy=${y} r="4" />`;
  };
}
