import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { eachOf } from '../../client/each-of.ts';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import type { Notice } from '../shared/notices.ts';
import { controls } from '../shared/styles/controls.ts';

const DRAWING_HINT = matchMedia('(pointer: fine)').matches
  ? 'Drag to draw; the right button moves the board'
  : 'Drag to draw; two fingers move the board';

/** The notices, and one line of guidance when there is any to give. */
@customElement('petri-messages')
export class Messages extends PetriElement<App> {
  static override styles = [
    controls,
    css`
      :host,
      [role='status'] {
        display: grid;
        gap: 8px;
        justify-items: center;
        width: 100%;
        font-size: 0.875rem;
      }
      p {
        margin: 0;
      }
      .hint {
        padding: 9px 18px;
        border-radius: 19px;
        background: var(--ink);
        color: var(--page);
        text-align: center;
        text-wrap: balance;
      }
      .notice {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto auto;
        align-items: center;
        width: min(100%, 460px);
        padding: 2px 2px 2px 18px;
      }
      .notice p {
        max-height: 30vh;
        padding: 10px 0;
        overflow: hidden;
        overflow-wrap: anywhere;
      }
      .error {
        box-shadow:
          0 0 0 1.5px var(--danger),
          var(--shadow);
      }
      .offer {
        padding: 0 10px;
        color: var(--accent);
        font-weight: 700;
      }
      .round {
        grid-area: 1 / 3;
      }
      /* An error takes more words, which need the whole width. */
      .error .offer {
        grid-area: 2 / 1;
        justify-self: start;
        margin: -12px 0 0 -10px;
      }
    `,
  ];

  override render(): TemplateResult {
    const notices = this.app.notices.shown.value;
    const hint = this.hint();
    return html`<div role="status">
      ${eachOf(notices, (notice) => this.notice(notice))}
      ${hint ? html`<p class="hint arriving">${hint}</p>` : nothing}
    </div>`;
  }

  private hint(): string | undefined {
    const status = this.app.board.status.value;
    if (!status || this.app.tray.value) return undefined;
    const mode = this.app.mode.value;
    if (mode) return mode.bar.value.hint;
    const ofFeature = this.app.features.fill('hint', status);
    if (ofFeature !== undefined) return ofFeature;
    if (status.held) return 'Waiting while you edit';
    // A newcomer's hint can wait for a notice to be read.
    if (this.app.notices.shown.value.length > 0) return undefined;
    const { welcomed } = this.app.settings.preferences.value;
    const blank = status.population === 0n && status.generation === 0n;
    if (welcomed && !blank) return undefined;
    if (this.app.board.toolName.value === 'draw') return DRAWING_HINT;
    if (welcomed) return 'Tap some cells, or press Random';
    return `${status.name ?? 'Life'}: press Play, or tap a cell`;
  }

  private notice(notice: Notice): TemplateResult {
    const { text, tone, offer } = notice;
    const dismiss = (): void => this.app.notices.dismiss(notice);
    const accept = (): void => {
      dismiss();
      offer?.run();
    };
    return html`<div class="notice floating arriving ${tone}">
      <p role=${tone === 'error' ? 'alert' : nothing}>${text}</p>
      ${offer ? html`<button class="offer" @click=${accept}>${offer.label}</button>` : nothing}
      <button class="round" aria-label="Dismiss" @click=${dismiss}>${icon('close')}</button>
    </div>`;
  }
}
