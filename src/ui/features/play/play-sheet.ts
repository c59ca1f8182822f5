import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PetriElement } from '../../shared/element.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import '../duel/duel-door.ts';
import '../puzzle/puzzle-door.ts';

/** A section for each game. */
@customElement('petri-play-sheet')
export default class PlaySheet extends PetriElement {
  static override styles = [forms, twoColumnsSideways];

  override render(): TemplateResult {
    return html`<section><petri-puzzle-door .app=${this.app}></petri-puzzle-door></section>
      <section><petri-duel-door .app=${this.app}></petri-duel-door></section>`;
  }
}
