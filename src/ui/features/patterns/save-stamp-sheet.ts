import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Pattern } from '../../../core/pattern.ts';
import { stillOf } from '../../../library/preview-animation.ts';
import { saveStamp } from '../../../storage/own-stamps.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { onSubmit } from '../../shared/on-submit.ts';
import '../../shared/preview.ts';
import { forms } from '../../shared/styles/forms.ts';
import { startStamping } from '../editing/stamp-mode.ts';

const UNNAMED = 'My stamp';

@customElement('petri-save-stamp-sheet')
export default class SaveStampSheet extends PetriElement<ModeContext> {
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

  @property({ attribute: false }) input?: Pattern;
  @state() private errorText = '';

  override render(): TemplateResult {
    const pattern = this.input;
    if (!pattern) return html`<p>Select some cells first.</p>`;
    return html`<form @submit=${onSubmit((fields) => this.save(fields, pattern))}>
      <div>
        <petri-preview .produce=${() => stillOf(pattern)}></petri-preview>
        <label class="field">
          <span>Name</span>
          <input name="name" placeholder=${UNNAMED} maxlength="60" autocomplete="off" />
        </label>
      </div>
      ${errorLine(this.errorText)}
      <button class="confirm">Keep it</button>
    </form>`;
  }

  private async save(fields: FormData, unnamed: Pattern): Promise<void> {
    const { app } = this;
    const name = String(fields.get('name')).trim();
    const pattern = { ...unnamed, name: name || UNNAMED };
    this.errorText = await errorTextOf('Could not keep it', () => saveStamp(pattern));
    if (this.errorText) return;
    app.sheet.close();
    const use = { label: 'Stamp it', run: () => startStamping(app, pattern) };
    app.notices.tell(`${pattern.name} is in Patterns now.`, use);
  }
}
