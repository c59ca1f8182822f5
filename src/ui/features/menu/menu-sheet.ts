import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import { PetriElement } from '../../shared/element.ts';
import { preference, row } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { formatBoard } from '../../shared/wording.ts';
import { ACTIONS } from '../../shell/actions.ts';
import type { SheetName } from '../../shell/sheets.ts';
import { pasteFromClipboard, pickFile } from '../files/open.ts';
import { copyPattern } from '../files/save-file.ts';
import { OFFLINE_WORDING } from '../install/wording.ts';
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

function group(
  title: string,
  layout: 'rows' | 'tiles',
  entries: readonly (TemplateResult | false | undefined)[],
): TemplateResult {
  return html`<section>
    <h3>${title}</h3>
    <div class=${layout}>${entries.filter(Boolean)}</div>
  </section>`;
}

@customElement('petri-menu-sheet')
export default class MenuSheet extends PetriElement {
  static override styles = [forms, menu];

  override render(): TemplateResult {
    const { app } = this;
    const { name, rule, topology, capabilities, storedOn } = app.board.status.value!;
    app.settings.preferences.value;
    const open = (sheet: SheetName) => () => (app.sheet.value = sheet);
    const canPaste = isSecureContext && 'readText' in navigator.clipboard;
    return html`
      <div class="tiles places">
        ${[
          row('patterns', 'Patterns', open('library')),
          row('learn', 'Learn', open('learn')),
          row('together', 'Play together', open('together')),
          row('add', 'New world', open('newWorld')),
          row('worlds', 'My worlds', open('myWorlds')),
          row('share', 'Share', open('share')),
        ]}
      </div>
      ${group('This world', 'rows', [
        storedOn === 'server' && row('together', 'This room', open('room'), 'Invite or leave'),
        capabilities.reshape && row('rule', 'Rule', open('rule'), nameOfRule(rule) ?? rule),
        capabilities.reshape && row('board', 'Board size', open('resize'), formatBoard(topology)),
        row('follow', 'Follow and colour', open('follow')),
        row('about', 'About', open('about'), name),
      ])}
      ${group('Tools', 'rows', [
        row('select', 'Select', () => ACTIONS.select.run(app)),
        capabilities.seek &&
          row('timeline', 'Timeline', () => this.showTimeline(), 'Rewind or jump'),
        row('identify', 'Identify', () => ACTIONS.identify.run(app), 'Or press and hold'),
        row('census', 'Census', open('census'), 'How it ends'),
      ])}
      <div class="stack">
        ${group('Files', 'tiles', [
          row('open', 'Open a file', () => pickFile(app)),
          row('save', 'Save a file', open('save')),
          row('copy', 'Copy as RLE', () => copyPattern(app)),
          canPaste && row('paste', 'Paste a pattern', () => pasteFromClipboard(app)),
        ])}
        ${group('This app', 'rows', [
          this.installRow(),
          row('keys', 'Shortcuts', open('shortcuts'), 'Gestures and keys'),
        ])}
      </div>
      <div class="stack">
        ${preference(app.settings, 'theme', 'Appearance', THEMES)}
        ${capabilities.chooseEngine ? preference(app.settings, 'engine', 'Engine', ENGINES) : nothing}
      </div>
    `;
  }

  private showTimeline(): void {
    this.app.sheet.value = undefined;
    this.app.timelineShown.value = true;
  }

  private installRow(): TemplateResult | undefined {
    const { installer, sheet } = this.app;
    const route = installer.route.value;
    if (route === 'installed') return undefined;
    const install = (): unknown =>
      route === 'offered' ? installer.accept() : (sheet.value = 'install');
    return row(
      'install',
      'Install',
      install,
      route === 'insecure' ? 'Needs HTTPS' : OFFLINE_WORDING[installer.offline.value].brief,
    );
  }
}
