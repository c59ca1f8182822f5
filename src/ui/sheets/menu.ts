import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { nameOfRule } from '../../core/rule-names.ts';
import { ACTIONS } from '../actions.ts';
import { PetriElement } from '../element.ts';
import { pasteFromClipboard, pickFile } from '../opening.ts';
import { copyPattern } from '../saving.ts';
import { forms } from '../styles/forms.ts';
import { spellBoard } from '../wording.ts';
import { chip, chips, row } from './parts.ts';
import type { SheetName } from './sheets.ts';

const THEMES = [
  ['auto', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const ENGINES = [
  ['auto', 'Auto'],
  ['tiles', 'Tiles'],
  ['hashlife', 'HashLife'],
] as const;

@customElement('petri-menu-sheet')
export default class MenuSheet extends PetriElement {
  static override styles = [
    forms,
    css`
      :host {
        gap: 6px;
      }
      .rows {
        padding-bottom: 6px;
      }
      hr {
        width: 100%;
        margin: -6px 0 0;
        border: 0;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  override render(): TemplateResult {
    const { app } = this;
    const { name, rule, topology, timeline, shared } = this.watch(app.status)!;
    const { theme, engine } = this.watch(app.settings.preferences);
    const open = (sheet: SheetName) => () => app.sheet.set(sheet);
    const canPaste = isSecureContext && 'readText' in navigator.clipboard;
    return html`
      <div class="rows">
        ${row('learn', 'Learn', open('learn'), 'Tour and challenges')}
        ${row('together', 'Play together', open('together'), 'Shared rooms')}
        ${shared ? row('leave', 'This room', open('room'), 'Invite or leave') : nothing}
        ${row('patterns', 'Patterns', open('library'))}
        ${row('select', 'Select', () => ACTIONS.select.run(app))}
        ${row('add', 'New world', open('newWorld'))} ${row('worlds', 'My worlds', open('myWorlds'))}
        ${shared ? nothing : row('rule', 'Rule', open('rule'), nameOfRule(rule) ?? rule)}
        ${shared ? nothing : row('board', 'Board size', open('resize'), spellBoard(topology))}
        ${row('about', 'About this world', open('about'), name)}
      </div>
      <hr />
      <div class="rows">
        ${timeline ? row('timeline', 'Timeline', () => this.showTimeline(), 'Rewind or jump') : nothing}
        ${row('inspect', 'What is this?', () => ACTIONS.inspect.run(app), 'Or press and hold')}
        ${row('census', 'Census', open('census'), 'How it ends')}
        ${row('follow', 'Follow and colour', open('follow'))}
      </div>
      <hr />
      <div class="rows">
        ${row('share', 'Share', open('share'), 'Link or picture')}
        ${row('open', 'Open a file', () => pickFile(app))}
        ${row('save', 'Save a file', open('save'))}
        ${row('copy', 'Copy as RLE', () => copyPattern(app))}
        ${canPaste ? row('paste', 'Paste a pattern', () => pasteFromClipboard(app)) : nothing}
      </div>
      <hr />
      <div class="rows">${this.installRow()} ${row('keys', 'Shortcuts', open('shortcuts'))}</div>
      ${chips(
        'Appearance',
        THEMES.map(([value, label]) =>
          chip(label, value === theme, () => app.settings.change({ theme: value })),
        ),
      )}
      ${
        shared
          ? nothing
          : chips(
              'Engine',
              ENGINES.map(([value, label]) =>
                chip(label, value === engine, () => app.settings.change({ engine: value })),
              ),
            )
      }
    `;
  }

  private showTimeline(): void {
    this.app.sheet.set(undefined);
    this.app.timelineShown.set(true);
  }

  private installRow(): TemplateResult | typeof nothing {
    const { installer, sheet } = this.app;
    const route = this.watch(installer.route);
    if (route === 'installed') return nothing;
    const install = (): unknown =>
      route === 'offered' ? installer.accept() : sheet.set('install');
    return row(
      'install',
      'Install',
      install,
      route === 'insecure' ? 'Needs HTTPS' : 'Works offline',
    );
  }
}
