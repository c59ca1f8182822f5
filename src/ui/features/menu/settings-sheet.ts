import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PetriElement } from '../../shared/element.ts';
import { preference } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';

const THEMES = [
  ['auto', 'Auto'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const ENGINES = [
  ['auto', 'Auto'],
  ['tiles', 'Tiles'],
  ['hashlife', 'HashLife'],
] as const;

@customElement('petri-settings-sheet')
export default class SettingsSheet extends PetriElement {
  static override styles = forms;

  override render(): TemplateResult {
    const { board, settings } = this.app;
    return html`${preference(settings, 'theme', 'Theme', THEMES)}
    ${board.status.value!.capabilities.chooseEngine ? this.engine() : nothing}`;
  }

  private engine(): TemplateResult {
    return html`${preference(this.app.settings, 'engine', 'Engine', ENGINES)}
      <p class="note">
        The engine changes only the speed. Tiles suits chaos, HashLife suits patterns that repeat
        themselves, and Auto chooses as the world runs.
      </p>`;
  }
}
