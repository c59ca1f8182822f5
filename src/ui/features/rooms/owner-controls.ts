import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAIN_ROOM, ownerLinkTo } from '../../../rooms/address.ts';
import { PetriElement } from '../../shared/element.ts';
import '../../shared/link-field.ts';
import { chip, chips, row } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';
import { applyInRoom } from './commands.ts';
import { keptToken } from './identity.ts';
import { askToDelete } from './ownership.ts';
import { SITE, siteForOthers } from './server.ts';
import { currentRoom } from './state.ts';

/** What only an owner can do with the room on the board. */
@customElement('petri-owner-controls')
export class OwnerControls extends PetriElement {
  static override styles = forms;

  /** Absent until it is asked for, as the sheet is also held up for others to scan. */
  @state() private link?: string;

  override render(): TemplateResult | typeof nothing {
    const { app, link } = this;
    const room = currentRoom.value;
    if (!room) return nothing;
    const { id } = room.address;
    const token = keptToken(id);
    const lock = chips('Who may play, pause, step and clear', [
      chip('Everyone', !room.locked, () => void applyInRoom(app, { type: 'unlock' })),
      chip('Only me', room.locked, () => void applyInRoom(app, { type: 'lock' })),
    ]);
    if (!token) return lock;
    return html`${lock}
      ${
        link
          ? html`<petri-link
              .url=${link}
              .subject=${`Owner of ${app.board.status.value?.name}`}
              noun="owner’s link"
              label="Anyone with this link owns the room too, and can delete it"
            ></petri-link>`
          : nothing
      }
      <div class="rows">
        ${link ? nothing : row('share', 'Hand over the room', () => this.reveal(id, token))}
        ${id === MAIN_ROOM ? nothing : row('clear', 'Delete the room', () => askToDelete(app, id, token))}
      </div>`;
  }

  private async reveal(id: string, token: string): Promise<void> {
    const site = await siteForOthers().catch(() => undefined);
    this.link = ownerLinkTo({ site: site ?? SITE, id }, token);
  }
}
