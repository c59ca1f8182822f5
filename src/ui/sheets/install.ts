import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PetriElement } from '../element.ts';
import type { InstallRoute } from '../installer.ts';
import { OFFLINE_WORDING } from '../installing/wording.ts';
import { forms } from '../styles/forms.ts';

const ADVICE: Record<InstallRoute, string> = {
  installed: 'Petri is installed.',
  offered: 'Petri gets an icon of its own, and the whole screen.',
  ios: 'Tap the Share button in the browser’s toolbar, then “Add to Home Screen”.',
  mac: 'Choose “Add to Dock” in Safari’s File menu.',
  browserMenu: 'Look in the browser’s menu for “Install” or “Add to Home screen”.',
  insecure:
    'This page came over plain HTTP, and browsers install an app, or keep it for offline use, only over HTTPS. You can still play here, and your world is saved. To install Petri, open it from an https:// address.',
};

@customElement('petri-install-sheet')
export default class InstallSheet extends PetriElement {
  static override styles = forms;

  override render(): TemplateResult {
    const { installer } = this.app;
    const route = this.watch(installer.route);
    const offline = OFFLINE_WORDING[this.watch(installer.offline)].full;
    const button = html`<button class="confirm" @click=${() => installer.accept()}>
      Install
    </button>`;
    return html`<p>${ADVICE[route]}</p>
      ${route === 'insecure' ? nothing : html`<p role="status">${offline}</p>`}
      ${route === 'offered' ? button : nothing}`;
  }
}
