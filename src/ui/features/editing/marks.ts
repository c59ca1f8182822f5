import { nothing, svg, type SVGTemplateResult } from 'lit';
import { angleOf, formatMatrix, transform, type Vector } from '../../../camera/matrix.ts';
import { boxIn, matrixFrom, type View } from '../../../camera/view.ts';
import type { Mark } from '../../../client/marks.ts';
import type { Piece } from '../../../core/cells/piece.ts';
import type { Square } from '../../../core/cells/quadtree.ts';
import { intersection, isEmptyBox, type Box } from '../../../core/geometry/box.ts';
import type { Symmetry, SymmetryKind } from '../../../core/geometry/symmetry.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { silhouetteOf, type Silhouette } from '../../../render/silhouette.ts';
import { statePaths } from '../../shared/state-paths.ts';
import { cornersOf } from './tools/hit-test.ts';

/** In pixels: further than this from the middle, nothing is on any screen. */
const HORIZON = 4000;
const WITHIN_HORIZON = { middle: [0, 0], width: 2 * HORIZON, height: 2 * HORIZON } as const;

/** By tree, which a piece keeps while it only moves. */
const silhouettes = new WeakMap<NonNullable<Square>, Silhouette>();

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
  if (!silhouettes.has(cells.root)) silhouettes.set(cells.root, silhouetteOf(cells, cells));
  const silhouette = silhouettes.get(cells.root)!;
  const paths = statePaths(silhouette, rule);
  return (view) => svg`${frame(view)}
    <g class="ghost" transform=${formatMatrix(matrixFrom(cells, view))}
      fill="var(--highlight)" stroke-width=${silhouette.stroke} stroke-linejoin="round" opacity="0.75">
      ${paths}
    </g>`;
}

export function selectionMark(box: Box): Mark {
  const handle = ([x, y]: Vector): SVGTemplateResult | typeof nothing =>
    Math.hypot(x, y) < HORIZON
      ? svg`<circle cx=${x} cy=${y} r="5" fill="var(--surface)" />`
      : nothing;
  return (view) => svg`${frameOf(view, box)}${cornersOf(view, box).map(({ at }) => handle(at))}`;
}

/** The directions of a symmetry's mirrors. One that only turns has none. */
// prettier-ignore
const AXES: Record<SymmetryKind, readonly Vector[]> = {
  mirror: [[0, 1]],
  diagonal: [[1, 1]],
  halfTurn: [],
  twoMirrors: [[0, 1], [1, 0]],
  quarterTurn: [],
  kaleidoscope: [[0, 1], [1, 0], [1, 1], [1, -1]],
};

export function symmetryMark({ kind, centre, onCell }: Symmetry): Mark {
  return (view) => {
    const [x, y] = transform(matrixFrom(centre, view), onCell ? [0.5, 0.5] : [0, 0]);
    const axis = ([across, down]: Vector): SVGTemplateResult => {
      const angle = angleOf(view.matrix) + Math.atan2(down, across);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      // Drawn about its point that is nearest to the middle of the screen.
      const along = -(x * cos + y * sin);
      const end = (far: number): string => `${x + (along + far) * cos} ${y + (along + far) * sin}`;
      return svg`<path d="M${end(-HORIZON)}L${end(HORIZON)}" stroke-width="1" opacity="0.6" />`;
    };
    return svg`${AXES[kind].map(axis)}<circle cx=${x} cy=${y} r="4" />`;
  };
}
