import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAIN_ROOM } from '../../../rooms/address.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { row } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { enterRoom } from './enter-room.ts';
import './room-list.ts';
import { siteForOthers } from './server.ts';

/** The ways into a room, or why there are none. */
@customElement('petri-together-sheet')
export default class TogetherSheet extends PetriElement<ModeContext> {
  static override styles = forms;

  @state() private unavailable = '';
  @state() private errorText = '';
  @state() private joining = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.lookForServer();
  }

  override render(): TemplateResult {
    return html`<p>
        Everyone in a room draws on one board, each in their own colour. The colours blend, or
        compete for the most cells. Your own worlds stay as they are.
      </p>
      ${errorLine(this.unavailable || this.errorText)}
      <div class="rows">
        ${this.unavailable ? row('redo', 'Try again', () => this.lookForServer()) : this.ways()}
      </div>
      <petri-room-list .app=${this.app}></petri-room-list>`;
  }

  private ways(): TemplateResult[] {
    return [
      row('together', 'Join the public room', () => this.join(), this.joining ? 'Joining…' : ''),
      row('add', 'Make a room', () => this.app.sheet.open('newRoom'), 'Invite by link'),
    ];
  }

  private async lookForServer(): Promise<void> {
    this.unavailable = await errorTextOf('Rooms are not available', siteForOthers);
  }

  private async join(): Promise<void> {
    if (this.joining) return;
    this.joining = true;
    this.errorText = await errorTextOf('Could not join', () => enterRoom(this.app, MAIN_ROOM));
    this.joining = false;
  }
}
