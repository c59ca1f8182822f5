import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { grouped } from '../../../core/phrases.ts';
import { tokenIn } from '../../../rooms/address.ts';
import { LONGEST_NAME } from '../../../rooms/limits.ts';
import { randomColour, type Player } from '../../../rooms/player.ts';
import type { RoomStatus } from '../../../rooms/room-status.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { row } from '../../shared/sheet-parts.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { dot, dots } from './dot.ts';
import { identityIn, isTokenAtRisk, keepPlayer } from './identity.ts';
import './invitation.ts';
import { leaveRoom } from './leave-room.ts';
import './owner-controls.ts';
import { proveOwnership } from './ownership.ts';
import { headCount, othersIn } from './roster.ts';
import { currentRoom } from './state.ts';

/** A whole class would push the invitation off the screen, so the rest wait for a tap. */
const FIRST_LISTED = 4;

const TOKEN_AT_RISK =
  'This browser will not store that you own the room. Keep the link from “Hand over the room”.';

const typed = (event: Event): string => (event.target as HTMLInputElement).value.trim();

/** The room that I am in: how to invite others, who is here, and who I am. */
@customElement('petri-room-sheet')
export default class RoomSheet extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    twoColumnsSideways,
    actionRow,
    dots,
    css`
      header {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 12px;
        align-items: start;
        overflow-wrap: anywhere;
      }
      header .actions button {
        padding: 0 14px;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 8px 16px;
        margin: 0;
        padding: 0;
        font-size: 0.9375rem;
      }
      li {
        display: flex;
        gap: 6px;
        align-items: center;
        overflow-wrap: anywhere;
      }
      li button {
        color: var(--accent);
        font-weight: 600;
      }
      .me {
        display: grid;
        grid-template-columns: 1fr auto;
        gap: 8px;
        align-items: end;
      }
      .me button {
        display: flex;
        gap: 8px;
        align-items: center;
        padding: 0 14px;
        background: var(--well);
        font-size: 0.9375rem;
      }
    `,
  ];

  @state() private wrongToken = false;
  @state() private listsAll = false;

  override render(): TemplateResult | typeof nothing {
    const room = currentRoom.value;
    if (!room) return nothing;
    const { connection, me } = room;
    const known = othersIn(room);
    const others = this.listsAll ? known : known.slice(0, FIRST_LISTED);
    // A player who has cells would lose their score with their colour.
    const hasScore = Boolean(room.scores?.some(({ colour }) => colour === me.colour));
    const unlisted = headCount(room) - others.length - 1;
    const more = `and ${grouped(unlisted)} more`;
    return html`
      <header class="across">
        <section>
          <h3><bdi>${this.app.board.status.value?.name}</bdi></h3>
          <ul>
            <li>${dot(me)} You</li>
            ${others.map((player) => html`<li>${dot(player)} <bdi>${player.name}</bdi></li>`)}
            ${unlisted > 0 ? html`<li>${others.length < known.length ? html`<button @click=${() => (this.listsAll = true)}>${more}</button>` : more}</li>` : nothing}
          </ul>
        </section>
        <div class="actions">
          <button aria-label="Leave the room" @click=${() => leaveRoom(this.app)}>
            ${icon('leave')} Leave
          </button>
        </div>
      </header>
      ${room.owner && connection.state !== 'closed' ? html`<div class="rows">${row('together', 'Run the room', () => this.app.sheet.open('runRoom'), 'Guests and checkpoints')}</div>` : nothing}
      ${isTokenAtRisk(room.address.id) ? errorLine(TOKEN_AT_RISK) : nothing}
      ${'reason' in connection ? errorLine(`Not connected: ${connection.reason}.`) : nothing}
      ${connection.state === 'closed' ? nothing : html`<petri-invitation class="across" .app=${this.app}></petri-invitation>`}
      <div class="me">
        <label class="field">
          <span>Your name</span>
          <input
            maxlength=${LONGEST_NAME}
            autocomplete="nickname"
            value=${me.name}
            @change=${(event: Event) => this.become({ name: typed(event) || me.name })}
          />
        </label>
        <button
          ?disabled=${hasScore}
          @click=${() => this.become({ colour: randomColour(Math.random) })}
        >
          ${dot(me)} New colour
        </button>
      </div>
      ${connection.state === 'closed' ? nothing : this.ownership(room)}
    `;
  }

  private ownership(room: RoomStatus): TemplateResult | typeof nothing {
    if (room.owner) return html`<petri-owner-controls .app=${this.app}></petri-owner-controls>`;
    return room.locked ? this.tokenField(room) : nothing;
  }

  private tokenField({ address }: RoomStatus): TemplateResult {
    const offer = async (event: Event): Promise<void> => {
      const token = tokenIn(typed(event)) ?? typed(event);
      this.wrongToken = (await proveOwnership(this.app.board, address.id, token)) === 'refused';
    };
    return html`<label class="field">
        <span>The owner has locked play, pause, step and clear. If that is you, your token:</span>
        <input type="password" maxlength="200" autocomplete="off" @change=${offer} />
      </label>
      ${this.wrongToken ? errorLine('That is not this room’s token.') : nothing}`;
  }

  private become(changes: Partial<Player>): void {
    const { address } = currentRoom.value!;
    keepPlayer({ ...identityIn(address.id).player!, ...changes });
    this.app.board.bridge.tell('reintroduce', identityIn(address.id));
  }
}
