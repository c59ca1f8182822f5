import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAIN_ROOM } from '../../rooms/address.ts';
import { PetriElement } from '../element.ts';
import { enterRoom } from '../rooms/entering.ts';
import { siteForOthers } from '../rooms/server.ts';
import { forms } from '../styles/forms.ts';
import { row } from './parts.ts';
import { trouble, troubleWith } from './trouble.ts';

/** The ways into a room, or why there are none. */
@customElement('petri-together-sheet')
export default class TogetherSheet extends PetriElement {
  static override styles = forms;

  @state() private unavailable = '';
  @state() private trouble = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void troubleWith('Rooms are not available', siteForOthers).then(
      (why) => (this.unavailable = why),
    );
  }

  override render(): TemplateResult {
    return html`<p>
        Everyone in a room draws on one board, each in their own colour, and a newborn cell blends
        its parents’. Your own worlds stay as they are.
      </p>
      ${trouble(this.unavailable || this.trouble)} ${this.unavailable ? nothing : this.ways()}`;
  }

  private ways(): TemplateResult {
    const join = async (): Promise<void> => {
      this.trouble = await troubleWith('Could not join', () => enterRoom(this.app, MAIN_ROOM));
    };
    return html`<div class="rows">
      ${row('together', 'Join the public room', join)}
      ${row('add', 'Make a room', () => this.app.sheet.set('newRoom'), 'Invite by link')}
    </div>`;
  }
}
