import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';

/** Shows an image that is in memory, and frees its address when it is done with it. */
@customElement('petri-blob-image')
export class BlobImage extends LitElement {
  static override styles = css`
    :host {
      display: block;
      overflow: hidden;
      background: var(--page);
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: contain;
    }
  `;

  @property({ attribute: false }) blob?: Blob;
  @property() alt = '';
  private url = '';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    URL.revokeObjectURL(this.url);
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has('blob')) return;
    URL.revokeObjectURL(this.url);
    this.url = this.blob ? URL.createObjectURL(this.blob) : '';
  }

  override render(): TemplateResult | typeof nothing {
    return this.url ? html`<img src=${this.url} alt=${this.alt} />` : nothing;
  }
}
