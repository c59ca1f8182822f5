import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { icon } from '../icons.ts';
import { copyText } from '../saving.ts';
import { trouble, troubleWith } from '../sheets/trouble.ts';
import { forms } from '../styles/forms.ts';
import { sheetButtons } from '../styles/sheet-buttons.ts';
import { canShare, share } from './system-share.ts';

/** A link to read, to copy, or to hand to the system's share sheet. */
@customElement('petri-link')
export class Link extends LitElement {
  static override styles = [
    forms,
    sheetButtons,
    css`
      :host {
        gap: 12px;
      }
    `,
  ];

  @property() url = '';
  @property() label = '';
  /** What the share sheet calls it. */
  @property() subject = '';

  @state() private copied = false;
  @state() private error = '';

  override render(): TemplateResult {
    const data = { url: this.url, title: this.subject };
    const handOver = async (): Promise<void> => {
      this.error = await troubleWith('Could not share', () => share(data));
    };
    return html`<label class="field">
        <span>${this.label}</span>
        <input
          readonly
          .value=${this.url}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
      </label>
      <div class="actions">
        <button class=${canShare(data) ? '' : 'main'} aria-live="polite" @click=${this.copy}>
          ${icon('copy')} ${this.copied ? 'Copied' : 'Copy link'}
        </button>
        ${canShare(data) ? html`<button class="main" @click=${handOver}>${icon('share')} Share</button>` : nothing}
      </div>
      ${trouble(this.error)}`;
  }

  private async copy(): Promise<void> {
    this.error = await troubleWith('Could not copy', () => copyText(Promise.resolve(this.url)));
    this.copied = !this.error;
  }
}
