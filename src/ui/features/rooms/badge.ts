import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RoomStatus } from '../../../rooms/room-status.ts';
import { PetriElement } from '../../shared/element.ts';
import { controls } from '../../shared/styles/controls.ts';
import { dot, dots } from './dot.ts';
import { formatPresence, othersIn } from './roster.ts';

const MOST_DOTS = 4;

/** Who is here, me first, and whether I am connected. It opens the room's sheet. */
@customElement('petri-room-badge')
export class RoomBadge extends PetriElement {
  static override styles = [
    controls,
    dots,
    css`
      button {
        display: grid;
        gap: 3px;
        place-content: center;
        justify-items: center;
        min-width: 84px;
        padding: 0 8px 0 14px;
        border-radius: 24px;
        font-size: 0.75rem;
        font-weight: 600;
        line-height: 1.1;
        white-space: nowrap;
      }
      .dots {
        display: flex;
        gap: 2px;
      }
      .dot {
        width: 14px;
        height: 14px;
      }
      .sending .dot:first-child {
        /* Most edits are confirmed before this begins. */
        animation: wait 600ms 300ms infinite alternate;
      }
      @keyframes wait {
        to {
          opacity: 0.25;
        }
      }
      .lost,
      .closed {
        color: var(--danger);
      }
    `,
  ];

  @property({ attribute: false }) room!: RoomStatus;

  override render(): TemplateResult {
    const { room } = this;
    const presence = formatPresence(room);
    const others = room.connection.state === 'connected' ? othersIn(room) : [];
    return html`<button
      class="${room.connection.state} ${room.sending ? 'sending' : ''}"
      aria-label="Room: ${presence}"
      @click=${() => this.app.sheet.open('room')}
    >
      <span class="dots">${[room.me, ...others].slice(0, MOST_DOTS).map(dot)}</span>
      ${presence}
    </button>`;
  }
}
