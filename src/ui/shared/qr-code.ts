import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { encode } from 'uqr';

/** Any longer, and the code's squares would be too fine for a camera at a phone's width. */
export const LONGEST_QR_TEXT = 1200;

/** Always dark on light, as some scanners read nothing else. Too long a text shows nothing. */
@customElement('petri-qr-code')
export class QrCode extends LitElement {
  static override styles = css`
    :host {
      display: block;
      width: min(100%, 280px);
      margin: 0 auto;
    }
    svg {
      display: block;
      border-radius: var(--radius);
      background: white;
      box-shadow: 0 0 0 1px var(--line);
    }
  `;

  @property() text = '';

  override render(): TemplateResult | typeof nothing {
    if (!this.text || this.text.length > LONGEST_QR_TEXT) return nothing;
    const { size, data } = encode(this.text, { border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return html`<svg role="img" aria-label="QR code of the link" viewBox="0 0 ${size} ${size}">
      <path shape-rendering="crispEdges" d=${squares.join('')} />
    </svg>`;
  }
}
