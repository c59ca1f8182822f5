import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAIN_ROOM } from '../../rooms/address.ts';
import { PetriElement } from '../element.ts';
import { enterRoom } from '../rooms/entering.ts';
import '../rooms/room-list.ts';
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
  @state() private joining = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.lookForServer();
  }

  override render(): TemplateResult {
    return html`<p>
        Everyone in a room draws on one board, each in their own colour, and a newborn cell blends
        its parents’. Your own worlds stay as they are.
      </p>
      ${trouble(this.unavailable || this.trouble)}
      <div class="rows">
        ${this.unavailable ? row('redo', 'Try again', () => this.lookForServer()) : this.ways()}
      </div>
      <petri-room-list .app=${this.app}></petri-room-list>`;
  }

  private ways(): TemplateResult[] {
    return [
      row('together', 'Join the public room', () => this.join(), this.joining ? 'Joining…' : ''),
      row('add', 'Make a room', () => this.app.sheet.set('newRoom'), 'Invite by link'),
    ];
  }

  private async lookForServer(): Promise<void> {
    this.unavailable = await troubleWith('Rooms are not available', siteForOthers);
  }

  private async join(): Promise<void> {
    if (this.joining) return;
    this.joining = true;
    this.trouble = await troubleWith('Could not join', () => enterRoom(this.app, MAIN_ROOM));
    this.joining = false;
  }
}
