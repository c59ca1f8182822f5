import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { readCount } from '../../../core/count.ts';
import { PetriError } from '../../../core/errors.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine } from '../../shared/error-line.ts';
import { chips } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { formatCount } from '../../shared/wording.ts';
import { showTimeline } from './state.ts';

const JUMPS = { '100': 100n, '1,000': 1000n, 'A million': 10n ** 6n, 'A billion': 10n ** 9n };

@customElement('petri-go-to-sheet')
export default class GoToSheet extends PetriElement {
  static override styles = forms;

  @state() private errorText = '';
  private text = '';

  override render(): TemplateResult {
    const jumps = Object.entries(JUMPS).map(
      ([label, way]) =>
        html`<button
          type="button"
          @click=${() => this.go(this.app.board.status.value!.generation + way)}
        >
          ${label}
        </button>`,
    );
    return html`<form @submit=${this.submit}>
      <label class="field">
        <span>Generation, like 500, 1e6 or 2^40</span>
        <input
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid=${Boolean(this.errorText)}
          aria-describedby=${this.errorText ? 'error' : nothing}
          @input=${this.type}
        />
      </label>
      ${errorLine(this.errorText, 'error')} ${chips('Or jump ahead by', jumps)}
      <button class="confirm">Go</button>
    </form>`;
  }

  override firstUpdated(): void {
    // On a phone the keyboard would cover the jumps.
    if (matchMedia('(hover: hover)').matches) {
      requestAnimationFrame(() => this.renderRoot.querySelector('input')?.focus());
    }
  }

  private type(event: Event): void {
    this.text = (event.target as HTMLInputElement).value;
    this.errorText = '';
  }

  private submit(event: Event): void {
    event.preventDefault();
    const start = this.app.board.status.value?.timeline.start ?? 0n;
    try {
      const generation = readCount(this.text.replace(/\s/g, ''));
      if (generation >= start) this.go(generation);
      else this.errorText = `This timeline starts at generation ${formatCount(start)}.`;
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      this.errorText = error.message;
    }
  }

  private go(generation: bigint): void {
    showTimeline(this.app.sheet);
    void this.app.board.apply({ type: 'goTo', generation });
  }
}
