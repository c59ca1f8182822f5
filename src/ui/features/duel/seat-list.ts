import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { RoomReply } from '../../../rooms/api-schemas.ts';
import type { StoredSeat } from '../../../storage/duel-format.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { row } from '../../shared/sheet-parts.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { forms } from '../../shared/styles/forms.ts';
import { findRoom, NoSuchRoomError } from '../rooms/server.ts';
import { savedSeats } from './saved-duels.ts';
import { leaveDuel } from './seats.ts';

/** To ask after a room wakes it, and an address may keep only so many awake. */
const MOST_ASKED = 12;

interface Standing {
  readonly text: string;
  readonly isGone?: boolean;
}

/** The duels by link in which this browser has a seat, and whose turn it is in each. */
@customElement('petri-duel-seats')
export class SeatList extends PetriElement {
  static override styles = [
    forms,
    actionRow,
    css`
      .rows {
        grid-template-columns: minmax(0, 1fr) auto;
      }
      .rows > button {
        overflow: hidden;
      }
      .rows .round {
        justify-content: center;
      }
      .question {
        display: grid;
        grid-column: 1 / -1;
        gap: 8px;
        padding: 6px 10px;
      }
      .question button {
        justify-content: center;
      }
    `,
  ];

  @state() private seats = savedSeats();
  @state() private standings: Record<string, Standing> = {};
  /** The room whose seat the user is being asked about. */
  @state() private leaving?: string;
  @state() private errorText = '';

  override connectedCallback(): void {
    super.connectedCallback();
    for (const seat of this.seats.slice(0, MOST_ASKED)) void this.askAfter(seat);
  }

  override render(): TemplateResult | typeof nothing {
    if (this.seats.length === 0) return nothing;
    return html`<fieldset>
      <legend>Your duels by link</legend>
      <div class="rows">${this.seats.map((seat) => this.line(seat))}</div>
      ${errorLine(this.errorText)}
    </fieldset>`;
  }

  private line(seat: StoredSeat): TemplateResult {
    const { room, opponent, ownerToken } = seat;
    const standing = this.standings[room];
    const name = opponent === undefined ? 'Your invitation' : opponent || 'A duel';
    if (room === this.leaving) {
      return html`<div class="question">
        <p role="alert">
          ${ownerToken ? 'Delete this duel, for both players?' : 'Give up your seat for good?'}
        </p>
        <div class="actions">
          <button @click=${() => this.forget(seat)}>${ownerToken ? 'Delete' : 'Give it up'}</button>
          <button class="primary" @click=${() => (this.leaving = undefined)}>Keep it</button>
        </div>
      </div>`;
    }
    const forget = (): unknown => (standing?.isGone ? this.forget(seat) : (this.leaving = room));
    return html`${row('game', name, () => this.app.sheet.open('duel', { room }), standing?.text)}
      <button class="round" aria-label="Forget ${name}" @click=${forget}>${icon('close')}</button>`;
  }

  private async askAfter({ room, seat }: StoredSeat): Promise<void> {
    const standing = await findRoom(room).then(
      (reply) => standingOf(reply, seat!),
      (error: unknown) =>
        error instanceof NoSuchRoomError ? { text: 'Gone', isGone: true } : { text: '' },
    );
    this.standings = { ...this.standings, [room]: standing };
  }

  private async forget(seat: StoredSeat): Promise<void> {
    this.errorText = await errorTextOf('Could not delete it', () => leaveDuel(seat));
    this.seats = savedSeats();
  }
}

function standingOf({ result, turn, seats, rematch }: RoomReply, seat: number): Standing {
  if (rematch?.some((asker) => asker !== seat)) return { text: 'Wants a rematch' };
  if (result) {
    const outcome = result.winner === seat ? 'You won' : 'You lost';
    return { text: result.winner === null ? 'A draw' : outcome };
  }
  if (turn === seat) return { text: 'Your turn' };
  return { text: seats === 2 ? 'Their turn' : 'Nobody yet' };
}
