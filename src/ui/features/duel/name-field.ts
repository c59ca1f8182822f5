import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LONGEST_NAME } from '../../../rooms/limits.ts';
import { forms } from '../../shared/styles/forms.ts';
import { keepPlayer, myPlayer } from '../rooms/identity.ts';

/** The name that an opponent sees. It is kept as it is typed, and `rename` is sent afterwards. */
@customElement('petri-duel-name')
export class NameField extends LitElement {
  static override styles = forms;

  @property() label = 'Your name';

  private readonly firstName = myPlayer().name;
  private announced = this.firstName;

  /** On iOS a tap on a button leaves the focus in the field, which then goes with no `change`. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.announce();
  }

  override render(): TemplateResult {
    return html`<label class="field">
      <span>${this.label}</span>
      <input
        maxlength=${LONGEST_NAME}
        autocomplete="nickname"
        value=${this.firstName}
        @input=${this.keep}
        @change=${this.announce}
        @keydown=${(event: Event) => event.stopPropagation()}
      />
    </label>`;
  }

  private keep({ target }: Event): void {
    keepPlayer({
      ...myPlayer(),
      name: (target as HTMLInputElement).value.trim() || this.firstName,
    });
  }

  private announce(): void {
    const { name } = myPlayer();
    if (name === this.announced) return;
    this.announced = name;
    this.dispatchEvent(new Event('rename'));
  }
}
