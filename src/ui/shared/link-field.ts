import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { copyText } from './clipboard.ts';
import { errorLine, errorTextOf } from './error-line.ts';
import { icon } from './icons.ts';
import { actionRow } from './styles/action-row.ts';
import { forms } from './styles/forms.ts';
import { canShare, share } from './system-share.ts';

/** A link to read, to copy, or to hand to the system's share sheet. */
@customElement('petri-link')
export class LinkField extends LitElement {
  static override styles = [
    forms,
    actionRow,
    css`
      :host {
        gap: 12px;
      }
    `,
  ];

  @property() url = '';
  @property() label = '';
  /** Tells it from another link on the same sheet. */
  @property() noun = 'link';
  /** What the share sheet calls it. */
  @property() subject = '';

  @state() private copied = false;
  @state() private errorText = '';

  override render(): TemplateResult {
    const data = { url: this.url, title: this.subject };
    const handOver = async (): Promise<void> => {
      this.errorText = await errorTextOf('Could not share', () => share(data));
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
        <button class=${canShare(data) ? '' : 'primary'} aria-live="polite" @click=${this.copy}>
          ${icon('copy')} ${this.copied ? 'Copied' : `Copy ${this.noun}`}
        </button>
        ${canShare(data) ? html`<button class="primary" @click=${handOver}>${icon('share')} Share</button>` : nothing}
      </div>
      ${errorLine(this.errorText)}`;
  }

  private async copy(): Promise<void> {
    this.errorText = await errorTextOf('Could not copy', () => copyText(Promise.resolve(this.url)));
    this.copied = !this.errorText;
  }
}
