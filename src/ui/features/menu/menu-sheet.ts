import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';
import type { MenuSection } from '../../shared/feature.ts';
import { preference, row } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { menu } from './styles.ts';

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

@customElement('petri-menu-sheet')
export default class MenuSheet extends PetriElement<App> {
  static override styles = [forms, menu];

  override render(): TemplateResult {
    const { board, settings } = this.app;
    const { chooseEngine } = board.status.value!.capabilities;
    return html`
      <div class="tiles places">${this.rows('places')}</div>
      ${this.group('world', 'This world', 'rows')} ${this.group('tools', 'Tools', 'rows')}
      <div class="stack">
        ${this.group('files', 'Files', 'tiles')} ${this.group('app', 'This app', 'rows')}
      </div>
      <div class="stack">
        ${preference(settings, 'theme', 'Appearance', THEMES)}
        ${chooseEngine ? preference(settings, 'engine', 'Engine', ENGINES) : nothing}
      </div>
    `;
  }

  private group(section: MenuSection, title: string, layout: 'rows' | 'tiles'): TemplateResult {
    return html`<section>
      <h3>${title}</h3>
      <div class=${layout}>${this.rows(section)}</div>
    </section>`;
  }

  private rows(section: MenuSection): TemplateResult[] {
    const { board, features } = this.app;
    return features
      .menuRows(section, board.status.value!)
      .map(({ icon, label, run, detail }) => row(icon, label, run, detail));
  }
}
