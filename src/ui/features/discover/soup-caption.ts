import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { controls, LOW } from '../../shared/styles/controls.ts';

/** What there is to see in the soup on the board. */
@customElement('petri-soup-caption')
export class SoupCaption extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        align-self: center;
        max-width: min(100%, 440px);
      }
      section {
        display: flex;
        gap: 12px;
        align-items: center;
        padding: 10px 16px;
      }
      petri-preview {
        flex: none;
        width: 60px;
        margin-left: -6px;
      }
      div {
        min-width: 0;
      }
      h2 {
        margin: 0;
        overflow: hidden;
        font-size: 1.0625rem;
        text-overflow: ellipsis;
        white-space: nowrap;
        user-select: all;
      }
      p {
        margin: 0;
        color: var(--soft-ink);
        font-size: 0.8125rem;
        line-height: 1.3;
        overflow-wrap: anywhere;
      }
      @media ${LOW} {
        petri-preview {
          display: none;
        }
      }
    `,
  ];

  @property() heading = '';
  @property({ attribute: false }) lines: readonly string[] = [];
  @property({ attribute: false }) picture: unknown;

  override render(): TemplateResult {
    return html`<section class="floating arriving" role="status">
      ${this.picture}
      <div>
        <h2>${this.heading}</h2>
        ${this.lines.map((line) => html`<p>${line}</p>`)}
      </div>
    </section>`;
  }
}
