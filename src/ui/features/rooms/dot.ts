import { css, html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Player } from '../../../rooms/player.ts';

export const dots = css`
  .dot {
    flex: none;
    width: 16px;
    height: 16px;
    border-radius: 5px;
  }
`;

/** A player's colour, in the shape of a cell. */
export function dot({ colour }: Pick<Player, 'colour'>): TemplateResult {
  return html`<span class="dot" style=${styleMap({ backgroundColor: colour })}></span>`;
}
