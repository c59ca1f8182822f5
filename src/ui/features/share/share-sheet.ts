import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { asForumPost } from '../../../formats/forum-post.ts';
import { isLoopback } from '../../../rooms/address.ts';
import { paceOf } from '../../../world/pace.ts';
import { fileStem } from '../../shared/download.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import '../../shared/link-field.ts';
import { LONGEST_QR_TEXT } from '../../shared/qr-code.ts';
import { row } from '../../shared/sheet-parts.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { ROOMY, SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { shareFile } from '../../shared/system-share.ts';
import { copyPattern } from '../files/copy-pattern.ts';

const LOOPBACK_NOTE =
  'Only this device can reach this address. Elsewhere, paste the link into Petri.';

/** The world as it stood when the sheet opened: as a link if it fits in one, or else as a file. */
@customElement('petri-share-sheet')
export default class ShareSheet extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    actionRow,
    css`
      /* Its place is kept, so that the rows do not move under a finger when it is ready. */
      .parcel {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: inherit;
        align-content: space-between;
        min-height: 132px;
      }
      @media ${ROOMY} and (min-height: 541px) {
        petri-qr-code {
          grid-area: 1 / 2 / span 2;
          align-self: center;
          width: 280px;
          margin-left: 10px;
        }
      }
      @media ${SIDEWAYS} {
        /* The rows have the second column to themselves, so that all of them are in sight. */
        :host {
          grid-template-rows: auto auto 1fr;
          /* All that the heading leaves, or the sheet would rise when the code is ready. */
          min-height: calc(100dvh - 86px);
        }
        :host > * {
          grid-column: 1;
        }
        :host > .rows {
          grid-area: 1 / 2 / span 3;
        }
      }
    `,
  ];

  @state() private parcel?: string | File;
  @state() private whyUnreadable?: string;
  @state() private errorText = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.prepare();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.board.bridge.tell('dropFileToShare');
  }

  override render(): TemplateResult {
    const { parcel } = this;
    const fitsCode = typeof parcel === 'string' && parcel.length <= LONGEST_QR_TEXT;
    return html`
      <div class="parcel">${this.renderParcel()}</div>
      ${errorLine(this.errorText)}
      <div class="rows">
        ${row('save', 'Save a file', () => this.app.sheet.open('save'), 'RLE and others')}
        ${row('copy', 'Copy as RLE', () => copyPattern(this.app))}
        ${row('copy', 'Copy for a forum', () => copyPattern(this.app, asForumPost), 'In [code] tags')}
        ${row('picture', 'Export a picture', () => this.app.sheet.open('picture'), 'PNG, SVG, GIF')}
        ${row('board', 'Embed', () => this.app.sheet.open('embed'), 'In a web page')}
      </div>
      ${fitsCode ? html`<petri-qr-code .text=${parcel}></petri-qr-code>` : nothing}
    `;
  }

  private renderParcel(): TemplateResult | typeof nothing {
    const { parcel } = this;
    if (parcel) return typeof parcel === 'string' ? this.asLink(parcel) : this.asFile(parcel);
    return this.errorText ? nothing : html`<p class="note">Packing this world…</p>`;
  }

  private asLink(url: string): TemplateResult {
    return html`
      <petri-link
        label="The link holds the whole world"
        .url=${url}
        .subject=${this.app.board.status.value?.name ?? 'A world of Life'}
      ></petri-link>
      ${isLoopback(location.hostname) ? html`<p class="note">${LOOPBACK_NOTE}</p>` : nothing}
    `;
  }

  private asFile(file: File): TemplateResult {
    const use = this.whyUnreadable
      ? `Petri cannot open it as a file either: ${this.whyUnreadable}`
      : 'As a file, it opens in Petri and in Golly';
    return html`<p>This world is too large for a link. ${use}.</p>
      <div class="actions">
        <button class="primary" @click=${() => shareFile(file)}>
          ${icon('share')} Share as a file
        </button>
      </div>`;
  }

  /** Done beforehand, as the system's share sheet opens only during a tap. */
  private async pack(): Promise<string | File | undefined> {
    const { bridge, camera, status } = this.app.board;
    const { width, height } = this.app.board.visibleArea();
    const speed = status.value?.running ? status.value.speed : undefined;
    const fragment = await bridge.call('writeLink', {
      view: camera.view.value,
      width,
      height,
      speed,
      pace: paceOf(status.value!),
    });
    if (fragment) return new URL(import.meta.env.BASE_URL + fragment, location.href).href;
    const name = `${fileStem(status.value?.name)}.mc`;
    if (!this.isConnected) return undefined;
    const { file, whyTooLarge } = await bridge.call('writeFileToShare');
    this.whyUnreadable = whyTooLarge;
    return new File([file], name, { type: file.type });
  }

  private async prepare(): Promise<void> {
    this.errorText = await errorTextOf('Could not pack this world', async () => {
      this.parcel = await this.pack();
    });
  }
}
