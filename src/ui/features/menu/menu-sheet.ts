import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';
import type { MenuRow, MenuSection } from '../../shared/feature.ts';
import { icon } from '../../shared/icons.ts';
import { forms } from '../../shared/styles/forms.ts';
import { menu } from './styles.ts';

@customElement('petri-menu-sheet')
export default class MenuSheet extends PetriElement<App> {
  static override styles = [forms, menu];

  override render(): TemplateResult {
    return html`
      <div class="tiles explore">${this.buttons('explore')}</div>
      <section class="world">
        <h3>This world</h3>
        <div class="card">
          <div class="pairs">${this.buttons('world')}</div>
          <div class="tiles">${this.buttons('tools')}</div>
        </div>
      </section>
      <section>
        <h3>Another world</h3>
        <div class="card tiles">${this.buttons('worlds')}</div>
      </section>
      <div class="pairs">${this.buttons('app')}</div>
    `;
  }

  private buttons(section: MenuSection): TemplateResult[] {
    const { board, features } = this.app;
    return features.menuRows(section, board.status.value!).map(button);
  }
}

function button({ icon: name, label, detail, run }: MenuRow): TemplateResult {
  return html`<button @click=${run}>
    ${icon(name)} <span>${label} ${detail ? html`<small>${detail}</small>` : nothing}</span>
  </button>`;
}
