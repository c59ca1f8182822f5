import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { bannerView, COLUMN_PITCH, ROW_PITCH } from '../../../banner/banner.ts';
import { LONGEST_TEXT, ROWS, tidied, typeset } from '../../../banner/font.ts';
import { PetriError } from '../../../core/errors.ts';
import { capitalised } from '../../../core/phrases.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { onSubmit } from '../../shared/on-submit.ts';
import { runAt } from '../../shared/run-at.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';

/** What an empty field prints. */
const EXAMPLE = 'Hello!';

/** In generations a second: about a letter. */
const SPEED = 250;

/** Pixels of the preview to a column of dots. */
const PREVIEW_PITCH = 3.5;

/** Why a text cannot be printed; empty if it can. */
function refusalOf(text: string): string {
  try {
    typeset(text);
    return '';
  } catch (error) {
    if (error instanceof PetriError) return `${capitalised(error.message)}.`;
    throw error;
  }
}

/** Each dot is a stroke of no length, with round ends. */
function wordInDots(word: string): TemplateResult {
  const columns = typeset(word);
  const dots = columns.flatMap((column, x) =>
    column.map((dot, y) => (dot ? `M${(x + 0.5) * COLUMN_PITCH} ${(y + 0.5) * ROW_PITCH}h0` : '')),
  );
  return html`<svg
    width=${columns.length * PREVIEW_PITCH}
    viewBox="0 0 ${columns.length * COLUMN_PITCH} ${ROWS * ROW_PITCH}"
  >
    ${svg`<path d=${dots.join('')} stroke-width=${COLUMN_PITCH - 1} />`}
  </svg>`;
}

/** Takes some words, shows their dots, and opens their machine as a new world. */
@customElement('petri-banner-sheet')
export default class BannerSheet extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    css`
      .preview {
        display: flex;
        flex-wrap: wrap;
        gap: 12px 22px;
        place-content: center;
        align-items: center;
        box-sizing: border-box;
        min-height: 112px;
        padding: 14px;
        border-radius: var(--radius);
        background: var(--page);
        box-shadow: 0 0 0 1px var(--line);
      }
      svg {
        max-width: 100%;
        stroke: var(--accent);
        stroke-linecap: round;
      }
      .note {
        margin-top: 8px;
      }
      .confirm {
        box-shadow: none;
      }
      @media ${SIDEWAYS} {
        .preview {
          align-self: stretch;
        }
      }
    `,
  ];

  /** The last text that could be printed. */
  @state() private text = EXAMPLE;
  @state() private refusal = '';
  @state() private errorText = '';
  @state() private building = false;

  override render(): TemplateResult {
    const { text, refusal } = this;
    return html`<form @submit=${onSubmit(() => this.build())}>
      <div class="preview" role="img" aria-label="${text}, in dots">
        ${text.split(' ').map(wordInDots)}
      </div>
      <div>
        <label class="field">
          <span>Your words</span>
          <input
            placeholder=${EXAMPLE}
            autocomplete="off"
            enterkeyhint="go"
            aria-invalid=${Boolean(refusal)}
            aria-describedby="note refusal"
            @input=${this.type}
          />
        </label>
        <p id="note" class="note">
          Up to ${LONGEST_TEXT} letters, digits and marks. A real machine of Life will print them in
          gliders, for ever.
        </p>
      </div>
      ${errorLine(refusal || this.errorText, 'refusal')}
      <button class="confirm" ?disabled=${Boolean(refusal) || this.building}>
        ${this.building ? 'Building…' : 'Build the machine'}
      </button>
    </form>`;
  }

  private type({ target }: Event): void {
    const text = tidied((target as HTMLInputElement).value) || EXAMPLE;
    this.errorText = '';
    this.refusal = refusalOf(text);
    if (!this.refusal) this.text = text;
  }

  private async build(): Promise<void> {
    const { app, text } = this;
    this.building = true;
    this.errorText = await errorTextOf('Could not build it', async () => {
      await app.board.bridge.call('openBanner', text);
      if (this.isInUse) app.sheet.close();
      await app.showChosenWorld(bannerView(app.board.visibleArea()));
      await runAt(app.board, SPEED);
      app.notices.tell('Every dot is a glider. Zoom in!');
    });
    this.building = false;
  }
}
