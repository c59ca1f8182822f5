import { css, html, type TemplateResult } from 'lit';
import { boundsOf, type Cells } from '../../../core/cells/cells.ts';
import { silhouetteOf } from '../../../render/silhouette.ts';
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
export function objectPicture(cells: Cells): TemplateResult {
  const box = boundsOf(cells);
  const [width, height] = [Number(box.width), Number(box.height)];
  const side = Math.max(width, height, LEAST_SIDE);
  const silhouette = silhouetteOf(cells, box);
  const frame = [(width - side) / 2, (height - side) / 2, side, side].join(' ');
  return html`<svg
    class="portrait"
    viewBox=${frame}
    stroke-width=${silhouette.stroke}
    aria-hidden="true"
  >
    ${statePaths(silhouette)}
  </svg>`;
}
