import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { roomsWithTokens } from '../rooms/identity.ts';
import { exportWorlds } from '../worlds/export-worlds.ts';
import { installer, type InstallRoute, type OfflineState } from './installer.ts';

const OFFLINE_WORDING: Record<OfflineState, string> = {
  ready: 'Petri works here without a connection.',
  downloading: 'Petri is still downloading. When that is done, it will work without a connection.',
  interrupted:
    'A part of Petri did not download, so it still needs a connection. It will try again by itself.',
  unavailable: 'This browser has not kept Petri for offline use, so it needs a connection.',
};

const ADVICE: Record<InstallRoute, string> = {
  installed: 'Petri is installed.',
  offered: 'Petri gets an icon of its own, and the whole screen.',
  ios: 'Tap the Share button in the browser’s toolbar, then “Add to Home Screen”.',
  mac: 'Choose “Add to Dock” in Safari’s File menu.',
  browserMenu: 'Look in the browser’s menu for “Install” or “Add to Home screen”.',
  insecure:
    'This page came over plain HTTP, and browsers install an app, or keep it for offline use, only over HTTPS. You can still play here, and your world is saved. To install Petri, open it from an https:// address.',
};

const ROOMS_STEP =
  'The file holds no rooms. In each that you own, choose “Hand over the room”, and paste its link into the new app.';

@customElement('petri-install-sheet')
export default class InstallSheet extends PetriElement<BoardContext> {
  static override styles = [
    forms,
    actionRow,
    css`
      ol,
      li > div {
        display: grid;
        gap: 12px;
      }
      ol {
        padding-left: 1.5em;
      }
      .note {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private exporting = false;
  @state() private news = '';
  @state() private errorText = '';

  override render(): TemplateResult {
    const route = installer.route.value;
    const offline = OFFLINE_WORDING[installer.offline.value];
    const advice = html`<p>${ADVICE[route]}</p>`;
    const button = html`<button class="confirm" @click=${() => installer.accept()}>
      Install
    </button>`;
    return html`${route === 'ios' || route === 'mac' ? this.stepsAround(advice) : advice}
    ${route === 'insecure' ? nothing : html`<p class="note" role="status">${offline}</p>`}
    ${route === 'offered' ? button : nothing}`;
  }

  private stepsAround(advice: TemplateResult): TemplateResult {
    return html`<p>
        <strong>The installed app starts empty.</strong> Your worlds and stamps stay in this
        browser, so take them along in a file.
      </p>
      <ol>
        <li>
          <div>
            <p>Save them all.</p>
            <div class="actions">
              <button class="primary" @click=${this.export}>Export all</button>
            </div>
            ${this.news ? html`<p class="note" role="status">${this.news}</p>` : nothing}
            ${errorLine(this.errorText)}
          </div>
        </li>
        <li>${advice}</li>
        <li>Open the new app while you are online, choose Import, and pick that file.</li>
        ${roomsWithTokens().length > 0 ? html`<li>${ROOMS_STEP}</li>` : nothing}
      </ol>`;
  }

  private async export(): Promise<void> {
    if (this.exporting) return;
    this.exporting = true;
    this.news = '';
    this.errorText = await errorTextOf('Could not export', async () => {
      const { name, leftOut } = await exportWorlds(this.app.board);
      this.news = `Look for ${name} among your downloads. ${leftOut}`;
    });
    this.exporting = false;
  }
}
