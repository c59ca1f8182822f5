import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { counted, grouped } from '../../../core/phrases.ts';
import type { RoomStatus } from '../../../rooms/room-status.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon } from '../../shared/icons.ts';
import { controls, LOW, NARROW } from '../../shared/styles/controls.ts';
import { applyInRoom } from './commands.ts';
import { dot, dots } from './dot.ts';
import { rankingOf, type RankedScore } from './ranking.ts';
import { currentRoom } from './state.ts';

const LEADERS = 3;

/** Where the whole list fits beside the board. */
const WIDE = '(min-width: 1100px) and (min-height: 600px)';

/**
 * Who has the most cells. Two dozen colours cannot all be told apart, by anyone, so each line has a
 * rank, a name and a count, and a tap on it picks out that player's cells on the board.
 */
@customElement('petri-scoreboard')
export class Scoreboard extends PetriElement<BoardContext> {
  static override styles = [
    controls,
    dots,
    css`
      :host {
        display: contents;
      }
      section {
        position: absolute;
        top: calc(var(--counters) + 8px);
        left: 0;
        display: flex;
        flex-direction: column;
        width: min(100% - 112px, 216px);
        max-height: calc(100% - var(--counters) - 16px);
        overflow: hidden;
        border-radius: 20px;
        font-size: 0.8125rem;
        font-variant-numeric: tabular-nums;
      }
      @media (max-width: 899px) and (orientation: portrait) {
        section {
          max-height: 42%;
        }
      }
      /* Between Fit and Looks. */
      @media ${NARROW} {
        section {
          left: 56px;
          line-height: 1.15;
        }
        section .heading {
          padding: 2px 0;
        }
      }
      .heading {
        flex: none;
        padding: 6px 0;
        border-radius: 0;
        outline-offset: -3px;
      }
      button:active:enabled {
        scale: 1;
      }
      .title,
      .line {
        display: flex;
        gap: 6px;
        align-items: center;
        width: 100%;
        padding: 0 12px;
        text-align: left;
        white-space: nowrap;
      }
      .title {
        justify-content: space-between;
        font-weight: 700;
      }
      .icon {
        width: 18px;
        height: 18px;
        color: var(--soft-ink);
      }
      .spent {
        color: var(--danger);
      }
      ol {
        margin: 0;
        padding: 0 0 6px;
        overflow-y: auto;
        overscroll-behavior: contain;
        list-style: none;
      }
      li .line {
        min-height: 40px;
        border-radius: 0;
        outline-offset: -3px;
      }
      @media (pointer: fine) {
        li .line {
          min-height: 25px;
        }
      }
      /* On a low screen, only the leader and I are shown until the list is opened. */
      @media ${LOW} {
        .heading .line:nth-child(n + 3):not(.mine) {
          display: none;
        }
      }
      .rank {
        min-width: 2ch;
        color: var(--soft-ink);
        text-align: right;
      }
      .dot {
        width: 12px;
        height: 12px;
        border-radius: 4px;
      }
      .name {
        flex: 1;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .mine {
        font-weight: 700;
      }
      .line[aria-pressed='true'] {
        background: var(--accent-wash);
        box-shadow: inset 4px 0 var(--accent);
      }
      p {
        margin: 0;
        padding: 0 12px 4px;
        color: var(--soft-ink);
        font-size: 0.75rem;
      }
    `,
  ];

  @state() private isOpen = matchMedia(WIDE).matches;
  /** The colours in their order when a pointer came, as a line must not move away from under it. */
  @state() private heldOrder?: readonly string[];
  private readonly names = new Map<string, string>();

  override render(): TemplateResult | typeof nothing {
    const room = currentRoom.value;
    if (!room?.scores) return nothing;
    const ranking = rankingOf(room, this.names);
    const pickedOut = ranking.find(({ colour }) => colour === room.spotlight);
    if (pickedOut && !this.isOpen) {
      return html`<section class="floating" aria-label="Scores">
        <button class="heading" @click=${() => this.pickOut(undefined)}>
          <span class="title">Show everyone ${icon('close')}</span>
          <span class="line">${partsOf(pickedOut)}</span>
        </button>
      </section>`;
    }
    const brief = ranking.filter(({ isMine, rank }, at) => isMine || (rank && at < LEADERS));
    return html`<section class="floating" aria-label="Scores">
      <button
        class="heading"
        aria-expanded=${this.isOpen}
        @click=${() => (this.isOpen = !this.isOpen)}
      >
        <span class="title">${titleOf(room)} ${icon(this.isOpen ? 'up' : 'down')}</span>
        ${this.isOpen ? nothing : brief.map((score) => html`<span class="line ${score.isMine ? 'mine' : ''}">${partsOf(score)}</span>`)}
      </button>
      ${this.isOpen ? this.list(ranking, room) : nothing}
    </section>`;
  }

  private list(ranking: RankedScore[], { spotlight }: RoomStatus): TemplateResult {
    const { heldOrder } = this;
    const placeOf = ({ colour }: RankedScore): number =>
      heldOrder!.includes(colour) ? heldOrder!.indexOf(colour) : heldOrder!.length;
    const lines = heldOrder ? ranking.toSorted((a, b) => placeOf(a) - placeOf(b)) : ranking;
    return html`<p>Tap a name to see their cells.</p>
      <ol
        @pointerenter=${() => (this.heldOrder = ranking.map(({ colour }) => colour))}
        @pointerleave=${() => (this.heldOrder = undefined)}
      >
        ${repeat(
          lines,
          ({ colour }) => colour,
          (score) =>
            html`<li>
              <button
                class="line ${score.isMine ? 'mine' : ''}"
                aria-pressed=${score.colour === spotlight}
                @click=${() => this.pickOut(score.colour === spotlight ? undefined : score.colour)}
              >
                ${partsOf(score)}
              </button>
            </li>`,
        )}
      </ol>`;
  }

  /** On a small screen the list would cover the cells that it points to. */
  private pickOut(colour: string | undefined): void {
    if (colour && !matchMedia(WIDE).matches) [this.isOpen, this.heldOrder] = [false, undefined];
    void applyInRoom(this.app, { type: 'spotlight', colour });
  }
}

function titleOf({ standing: { ration } }: RoomStatus): TemplateResult | string {
  if (!ration) return 'Scores';
  const { left, cells } = ration;
  return html`<span class=${left === 0 ? 'spent' : ''}>
    ${grouped(left)} of ${counted(cells, 'cell')} left
  </span>`;
}

function partsOf(score: RankedScore): TemplateResult {
  return html`<span class="rank">${score.rank ?? '–'}</span> ${dot(score)}
    <bdi class="name">${score.name}</bdi> <span>${grouped(score.cells)}</span>`;
}
