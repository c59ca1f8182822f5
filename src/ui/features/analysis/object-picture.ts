import { css, html, type TemplateResult } from 'lit';
import { boundsOf, type Cells } from '../../../core/cells/cells.ts';
import type { Lattice } from '../../../core/geometry/lattice.ts';
import { silhouetteOf } from '../../../render/silhouette.ts';
import { frameAround } from '../../shared/picture-frame.ts';
import { statePaths } from '../../shared/state-paths.ts';

/** So that a block does not fill its frame as a pulsar does. */
const LEAST_SIDE = 5;

export const objectPictureStyles = css`
  .portrait {
    flex: none;
    width: 48px;
    height: 48px;
    padding: 3px;
    border-radius: 12px;
    background: var(--well);
    fill: var(--accent);
    stroke: var(--accent);
    stroke-linejoin: round;
  }
`;

/** A thumbnail of some cells. */
export function objectPicture(cells: Cells, lattice: Lattice = 'square'): TemplateResult {
  const box = boundsOf(cells);
  const around = frameAround(box, lattice, [cells]);
  const side = Math.max(around.side, LEAST_SIDE);
  const silhouette = silhouetteOf(cells, box, lattice);
  const frame = [...around.middle.map((at) => at - side / 2), side, side].join(' ');
  return html`<svg
    class="portrait"
    viewBox=${frame}
    stroke-width=${silhouette.stroke}
    aria-hidden="true"
  >
    <g transform=${around.transform}>${statePaths(silhouette)}</g>
  </svg>`;
}
