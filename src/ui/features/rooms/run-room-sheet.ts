import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { counted, grouped } from '../../../core/phrases.ts';
import { MOST_CHECKPOINTS } from '../../../rooms/limits.ts';
import type { ListedPlayer } from '../../../rooms/player.ts';
import type { RoomStatus } from '../../../rooms/room-status.ts';
import { isKeptByOwner, type Checkpoint } from '../../../rooms/standing.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { choice, row, type Option } from '../../shared/sheet-parts.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { dot, dots } from './dot.ts';
import { keptToken } from './identity.ts';
import { rationChoice } from './rations.ts';
import { othersIn } from './roster.ts';
import { postToRoom } from './server.ts';
import { currentRoom } from './state.ts';

const GUESTS: Option<boolean>[] = [
  [false, 'Play'],
  [true, 'Only watch'],
];

/** What an owner needs while a class is in the room. */
@customElement('petri-run-room-sheet')
export default class RunRoomSheet extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    dots,
    css`
      ul {
        display: grid;
        gap: 4px;
        margin: 0;
        padding: 0;
      }
      li {
        display: flex;
        gap: 8px;
        align-items: center;
      }
      .about {
        flex: 1;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
      }
      .deed {
        padding: 0 12px;
        background: var(--well);
        font-size: 0.875rem;
        white-space: nowrap;
      }
      .sure {
        color: var(--danger);
        font-weight: 700;
      }
    `,
  ];

  @state() private errorText = '';
  /** The id of the checkpoint whose deletion waits for a second tap. */
  @state() private doomed?: string;
  private readonly underWay = new Set<string>();

  override render(): TemplateResult | typeof nothing {
    const room = currentRoom.value;
    if (!room?.owner) return nothing;
    const { watchOnly, ration } = room.standing;
    const giveOut = (cells?: number): unknown => this.order('ration', { cells });
    return html`
      ${errorLine(this.errorText)}
      ${choice('Guests may', GUESTS, watchOnly, (watchOnly) => this.order('watch-only', { watchOnly }))}
      ${
        room.scores
          ? html`<section>
              ${rationChoice(ration?.cells, giveOut)}
              ${ration ? html`<div class="rows">${row('turn', 'Refill everyone’s cells', () => giveOut(ration.cells))}</div>` : nothing}
            </section>`
          : nothing
      }
      ${this.checkpoints(room)} ${this.players(room)}
    `;
  }

  private checkpoints({ standing: { checkpoints } }: RoomStatus): TemplateResult {
    const time = (): string =>
      new Date().toLocaleString([], { weekday: 'short', hour: 'numeric', minute: '2-digit' });
    const kept = checkpoints.filter(isKeptByOwner).length;
    return html`<section>
      <h3>Checkpoints</h3>
      <div class="rows">
        ${row('keep', 'Keep a checkpoint', () => this.order('checkpoints', { name: time() }), `${kept} of ${MOST_CHECKPOINTS}`)}
      </div>
      <ul>
        ${checkpoints.toReversed().map((checkpoint) => this.checkpoint(checkpoint))}
      </ul>
    </section>`;
  }

  private checkpoint(checkpoint: Checkpoint): TemplateResult {
    const { id, name, generation, population } = checkpoint;
    const remove = (): unknown => this.order('delete-checkpoint', { checkpoint: id });
    return html`<li>
      <span class="about">
        <bdi>${name}</bdi>
        <small>Generation ${grouped(generation)}, ${counted(population, 'cell')}</small>
      </span>
      ${
        this.doomed === id
          ? html`<button class="deed sure" @click=${remove}>Delete it</button>`
          : html`<button
              class="deed"
              aria-label="Put back: ${name}"
              @click=${() => this.askToRestore(checkpoint)}
            >
              Put back
            </button>`
      }
      <button
        class="round"
        aria-label=${this.doomed === id ? `Keep ${name}` : `Delete ${name}`}
        @click=${() => (this.doomed = this.doomed === id ? undefined : id)}
      >
        ${icon(this.doomed === id ? 'close' : 'clear')}
      </button>
    </li>`;
  }

  /** Whoever is sent away keeps their line, so that a second tap cannot hit the next player. */
  private players(room: RoomStatus): TemplateResult {
    const { sentAway } = room.standing;
    const keyOf = ({ id, colour }: ListedPlayer): string => id ?? colour;
    const players = new Map([...othersIn(room), ...sentAway].map((each) => [keyOf(each), each]));
    const sorted = [...players.values()].sort((one, other) => one.name.localeCompare(other.name));
    return html`<section>
      <h3>Players</h3>
      ${sorted.length === 0 ? html`<p class="note">Nobody else is here.</p>` : nothing}
      <ul>
        ${repeat(sorted, keyOf, (player) => this.player(player, sentAway.includes(player)))}
      </ul>
    </section>`;
  }

  private player({ id, name, colour }: ListedPlayer, isAway: boolean): TemplateResult {
    const [label, call] = isAway ? ['Let back in', 'readmit'] : ['Send away', 'send-away'];
    const run = (): unknown => this.order(call, { id, name, color: colour });
    return html`<li>
      ${dot({ colour })}
      <span class="about"
        ><bdi>${name}</bdi> ${isAway ? html`<small>Sent away</small>` : nothing}</span
      >
      <button class="deed" aria-label="${label}: ${name}" @click=${run}>${label}</button>
    </li>`;
  }

  private askToRestore({ id, name }: Checkpoint): void {
    const { notices, sheet } = this.app;
    const room = currentRoom.value!.address.id;
    const restore = (): Promise<unknown> =>
      postToRoom(room, 'restore', { checkpoint: id }, keptToken(room));
    sheet.close();
    notices.ask(`Put back “${name}” for everyone? This board is kept.`, {
      label: 'Put it back',
      run: () => void notices.attempt('Could not put the board back', restore),
    });
  }

  /** The same order is not given again while it is under way, as by a second tap on a slow line. */
  private async order(call: string, body: object): Promise<void> {
    const { id } = currentRoom.value!.address;
    const order = call + JSON.stringify(body);
    if (this.underWay.has(order)) return;
    this.underWay.add(order);
    this.doomed = undefined;
    this.errorText = await errorTextOf('Nothing was changed', () =>
      postToRoom(id, call, body, keptToken(id)),
    );
    this.underWay.delete(order);
  }
}
