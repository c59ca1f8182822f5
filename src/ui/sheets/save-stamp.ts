import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Pattern } from '../../core/pattern.ts';
import { saveStamp } from '../../storage/own-stamps.ts';
import '../editing/preview.ts';
import { stampToSave } from '../editing/stamp-to-save.ts';
import { startStamping } from '../editing/stamping.ts';
import { PetriElement } from '../element.ts';
import { forms } from '../styles/forms.ts';
import { trouble, troubleWith } from './trouble.ts';

const UNNAMED = 'My stamp';

@customElement('petri-save-stamp-sheet')
export default class SaveStampSheet extends PetriElement {
  static override styles = [
    forms,
    css`
      div {
        display: grid;
        grid-template-columns: 80px minmax(0, 1fr);
        gap: 14px;
        align-items: end;
      }
      .confirm {
        box-shadow: none;
      }
    `,
  ];

  @state() private trouble = '';

  override render(): TemplateResult {
    const pattern = this.watch(stampToSave);
    if (!pattern) return html`<p>Select some cells first.</p>`;
    return html`<form @submit=${(event: SubmitEvent) => this.save(event, pattern)}>
      <div>
        <petri-preview .shoot=${() => this.app.bridge.call('film', pattern, {})}></petri-preview>
        <label class="field">
          <span>Name</span>
          <input name="name" placeholder=${UNNAMED} maxlength="60" autocomplete="off" />
        </label>
      </div>
      ${trouble(this.trouble)}
      <button class="confirm">Keep it</button>
    </form>`;
  }

  private async save(event: SubmitEvent, unnamed: Pattern): Promise<void> {
    event.preventDefault();
    const { app } = this;
    const name = String(new FormData(event.target as HTMLFormElement).get('name')).trim();
    const pattern = { ...unnamed, name: name || UNNAMED };
    this.trouble = await troubleWith('Could not keep it', () => saveStamp(pattern));
    if (this.trouble) return;
    app.sheet.set(undefined);
    const use = { label: 'Stamp it', run: () => startStamping(app, pattern) };
    app.notices.tell(`${pattern.name} is in Patterns now.`, use);
  }
}
