import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { listParts, OMITTED } from '../../../formats/omissions.ts';
import type { WritableFormat } from '../../../formats/write.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { forms } from '../../shared/styles/forms.ts';
import { FILE_FORMATS, saveFile } from './save-file.ts';

function omissionsIn(format: WritableFormat): string {
  return OMITTED[format].length > 0 ? ` Leaves out ${listParts(OMITTED[format])}.` : '';
}

@customElement('petri-save-sheet')
export default class SaveSheet extends PetriElement {
  static override styles = [
    forms,
    css`
      .rows small {
        display: block;
        white-space: normal;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<div class="rows">
        ${Object.entries(FILE_FORMATS).map(
          ([format, { label, ending, use }]) =>
            html`<button @click=${() => saveFile(this.app, format as WritableFormat)}>
              ${icon('save')}
              <span
                >${label} (.${ending})
                <small>${use}.${omissionsIn(format as WritableFormat)}</small></span
              >
            </button>`,
        )}
      </div>
      <p class="note">Petri also keeps your world on this device as you go.</p>`;
  }
}
