import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isLoopback } from '../../../rooms/address.ts';
import { copyText } from '../../shared/clipboard.ts';
import { fileStem } from '../../shared/download.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { saveFile } from '../files/save-file.ts';
import { embedCode } from './embed-code.ts';

const LOOPBACK_NOTE = 'Only this device can reach this address, so others would see nothing.';

/** Two lines of HTML that show the world, and the view, as they stood when the sheet opened. */
@customElement('petri-embed-sheet')
export default class EmbedSheet extends PetriElement {
  static override styles = [
    forms,
    actionRow,
    css`
      textarea {
        box-sizing: border-box;
        width: 100%;
        padding: 10px 12px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--well);
        color: inherit;
        font:
          1rem/1.35 ui-monospace,
          monospace;
        word-break: break-all;
        resize: none;
      }
    `,
  ];

  @state() private code = '';
  /** Present if the world is too large for the lines themselves. */
  @state() private fileName?: string;
  @state() private copied = false;
  @state() private errorText = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.prepare();
  }

  override render(): TemplateResult {
    const save = (): unknown => saveFile(this.app, 'macrocell');
    return html`
      <label class="field">
        <span>Paste these two lines into a web page</span>
        <textarea
          readonly
          rows="7"
          .value=${this.code}
          @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
        ></textarea>
      </label>
      ${this.fileName && html`<p>This world is too large to go in the page itself. Copy the lines, then save the file and put it beside the page as ${this.fileName}.</p>`}
      <div class="actions">
        ${this.fileName && html`<button @click=${save}>${icon('save')} Save the file</button>`}
        <button class="primary" aria-live="polite" ?disabled=${!this.code} @click=${this.copy}>
          ${icon('copy')} ${this.copied ? 'Copied' : 'Copy'}
        </button>
      </div>
      ${errorLine(this.errorText)}
      ${isLoopback(location.hostname) ? html`<p class="note">${LOOPBACK_NOTE}</p>` : nothing}
    `;
  }

  private async prepare(): Promise<void> {
    const { bridge, camera, status } = this.app.board;
    const [view, area, world] = [camera.view.value, this.app.board.visibleArea(), status.value!];
    const home = new URL(import.meta.env.BASE_URL, location.href).href;
    this.errorText = await errorTextOf('Could not pack this world', async () => {
      const text = await bridge.call('writeShortRle');
      const fragment = text ? undefined : await bridge.call('writeLink', { view, ...area });
      if (!text && !fragment) this.fileName = `${fileStem(world.name)}.mc`;
      const src = fragment ? home + fragment : this.fileName;
      this.code = embedCode(`${home}petri-life.js`, { text, src }, world, view, area);
    });
  }

  private async copy(): Promise<void> {
    this.errorText = await errorTextOf('Could not copy', () =>
      copyText(Promise.resolve(this.code)),
    );
    this.copied = !this.errorText;
  }
}
