import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf, reveal } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { enterRoom } from './enter-room.ts';
import { keptToken } from './identity.ts';
import { forgetRoom, knownRooms, type KnownRoom } from './known-rooms.ts';
import { offerToSalvage } from './salvage.ts';
import { NoSuchRoomError } from './server.ts';
import { currentRoom } from './state.ts';
import { forgetUnsent, unsentIn } from './unsent-store.ts';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });

const nameOf = ({ id, name }: KnownRoom): string => name ?? `Room ${id}`;

/** The rooms that this browser has made or visited, to enter or to forget. */
@customElement('petri-room-list')
export class RoomList extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    actionRow,
    css`
      :host {
        display: contents;
      }
      ul {
        margin: 0;
        padding: 0;
        list-style: none;
      }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: center;
        margin: 0 -10px;
      }
      .enter {
        display: grid;
        padding: 6px 10px;
        text-align: left;
        overflow-wrap: anywhere;
      }
      li > p,
      li > .actions {
        grid-column: 1 / -1;
        margin: 0 10px 8px;
      }
    `,
  ];

  @state() private forgetting?: string;
  @state() private joining?: string;
  @state() private failure?: { readonly id: string; readonly text: string };

  override render(): TemplateResult | typeof nothing {
    const rooms = knownRooms();
    if (rooms.length === 0) return nothing;
    return html`<section>
      <h3>Your rooms</h3>
      <ul>
        ${rooms.map((room) => this.entry(room))}
      </ul>
    </section>`;
  }

  private entry(room: KnownRoom): TemplateResult {
    const { id } = room;
    const isHere = currentRoom.value?.address.id === id;
    const asking = this.forgetting === id;
    return html`<li>
      <button class="enter" @click=${() => this.enter(id)}>
        <bdi>${nameOf(room)}</bdi>
        <small>${this.joining === id ? 'Joining…' : formatFacts(room, isHere)}</small>
      </button>
      <button
        class="round"
        aria-label="Forget ${nameOf(room)}"
        aria-expanded=${asking}
        ?disabled=${isHere}
        @click=${() => (this.forgetting = id)}
      >
        ${icon('close')}
      </button>
      ${this.failure?.id === id ? errorLine(this.failure.text) : nothing}
      ${asking ? this.question(id) : nothing}
    </li>`;
  }

  private question(id: string): TemplateResult {
    const forget = (): void => {
      forgetUnsent(id);
      forgetRoom(id);
      this.forgetting = undefined;
    };
    return html`<p class="note" role="status">
        The room stays for others, but you will need its link to come back.
        ${keptToken(id) ? 'You will stop being its owner.' : nothing}
        ${unsentIn(id).length > 0 ? 'Your unsent cells will be lost.' : nothing}
      </p>
      <div class="actions" ${ref(reveal)}>
        <button @click=${() => (this.forgetting = undefined)}>Keep it</button>
        <button class="primary" @click=${forget}>Forget it</button>
      </div>`;
  }

  private async enter(id: string): Promise<void> {
    if (this.joining) return;
    const { app } = this;
    this.joining = id;
    const text = await errorTextOf('Could not join', () =>
      enterRoom(app, id).catch((error: unknown) => {
        // The offer is a notice, and so out of reach behind the sheet.
        if (error instanceof NoSuchRoomError && offerToSalvage(app, id)) app.sheet.close();
        throw error;
      }),
    );
    this.failure = { id, text };
    this.joining = undefined;
  }
}

function formatFacts({ id, visitedAt }: KnownRoom, isHere: boolean): string {
  const facts = [
    keptToken(id) && 'Yours',
    isHere ? 'You are here' : visitedAt && DAY.format(visitedAt),
    unsentIn(id).length > 0 && 'Unsent cells',
  ];
  return facts.filter(Boolean).join(' · ');
}
