import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ALIVE } from '../../../core/cells/cell.ts';
import { boundsOf, populationOf } from '../../../core/cells/cells.ts';
import { grouped } from '../../../core/phrases.ts';
import { findEntry, patternOf } from '../../../library/library.ts';
import { silhouetteOf } from '../../../render/silhouette.ts';
import type { RoomStatus } from '../../../rooms/room-status.ts';
import { fitsOn } from '../../../rooms/spans.ts';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { controls } from '../../shared/styles/controls.ts';
import { applyInRoom } from './commands.ts';
import { dropAtRandom } from './drop-at-random.ts';
import { discardDraft } from './keep-unsent-work.ts';
import { leaveRoom } from './leave-room.ts';
import { keepBoard } from './salvage.ts';
import './scoreboard.ts';
import { currentRoom } from './state.ts';

/** A smaller pattern is drawn with room around it, and a larger one with bolder cells. */
const LEAST_PICTURE = 4;

const SHAPES = Object.entries({
  block: 'Block',
  blinker: 'Blinker',
  glider: 'Glider',
  lwss: 'LWSS',
  pulsar: 'Pulsar',
  'gosper-glider-gun': 'Gun',
}).map(([id, label]) => {
  const { cells } = patternOf(findEntry(id)!);
  const box = boundsOf(cells);
  const [width, height] = [Number(box.width), Number(box.height)];
  const margin = Math.max(LEAST_PICTURE - height, 0) / 2;
  const viewBox = `0 ${-margin} ${width} ${height + 2 * margin}`;
  const { paths, stroke } = silhouetteOf(cells, box);
  const alive = paths.get(ALIVE);
  return { label, cells, viewBox, alive, stroke: height > LEAST_PICTURE ? 2 * stroke : stroke };
});

function allowsMore(now: RoomStatus, before: RoomStatus): boolean {
  const cellsLeft = ({ standing }: RoomStatus): number => standing.ration?.left ?? Infinity;
  return (
    (before.onlyWatches && !now.onlyWatches) ||
    (before.locked && !now.locked) ||
    cellsLeft(now) > cellsLeft(before)
  );
}

/**
 * Patterns to drop at random; while there is a draft, the ways to end it; in a closed room, the ways
 * out. It also brings the scoreboard.
 */
@customElement('petri-room-bar')
export class RoomBar extends PetriElement<App> {
  static override styles = [
    controls,
    actionRow,
    css`
      :host {
        display: contents;
      }
      .floating {
        display: flex;
        align-self: center;
        width: min(100%, 360px);
        padding: 4px;
      }
      .actions {
        flex-wrap: wrap;
        gap: 4px;
        border-radius: 28px;
      }
      .watching {
        justify-content: center;
        width: auto;
        margin: 0;
        padding: 12px 18px;
        font-size: 0.875rem;
        font-weight: 600;
      }
      .captioned {
        flex: 1;
        gap: 3px;
      }
      svg {
        width: 40px;
        height: 22px;
        fill: currentColor;
        stroke: currentColor;
        stroke-linejoin: round;
      }
    `,
  ];

  private lastShown?: RoomStatus;

  /** A message that stayed on the screen would say what is no longer so. */
  override updated(): void {
    const [before, now] = [this.lastShown, currentRoom.value];
    this.lastShown = now;
    if (!before || !now) return;
    if (allowsMore(now, before)) this.app.notices.end('attempt', 'refused');
    if (before.draft !== undefined && now.draft === undefined) this.app.notices.end('drafted');
  }

  override render(): TemplateResult | typeof nothing {
    const { app } = this;
    const room = currentRoom.value;
    if (!room) return nothing;
    const scoreboard = html`<petri-scoreboard .app=${app}></petri-scoreboard>`;
    return html`${app.tray.value ? nothing : this.bar(room)}
    ${room.scores ? keyed(room.address.id, scoreboard) : nothing}`;
  }

  private bar(room: RoomStatus): TemplateResult | typeof nothing {
    const { app } = this;
    if (room.connection.state === 'closed') return this.closedRoomButtons(room);
    // Also under a mode's bar, as stamps and selections go into the draft.
    if (room.draft !== undefined) return this.draftButtons(room);
    if (room.onlyWatches) {
      return html`<p class="watching floating" role="status">
        The owner has made this room watch-only
      </p>`;
    }
    return app.mode.value || app.board.toolName.value === 'draw' ? nothing : this.shapes(room);
  }

  private shapes({ me, standing: { ration } }: RoomStatus): TemplateResult {
    const { topology } = this.app.board.status.value!;
    return html`<div class="shapes floating" role="group" aria-label="Drop a pattern at random">
      ${SHAPES.map(
        ({ label, cells, viewBox, alive, stroke }) =>
          html`<button
            class="captioned"
            ?disabled=${!fitsOn(topology, cells) || populationOf(cells) > (ration?.left ?? Infinity)}
            @click=${() => dropAtRandom(this.app.board, cells)}
          >
            <svg viewBox=${viewBox} style=${styleMap({ color: me.colour })} aria-hidden="true">
              <path d=${alive} stroke-width=${stroke} />
            </svg>
            ${label}
          </button>`,
      )}
    </div>`;
  }

  private closedRoomButtons({ address }: RoomStatus): TemplateResult {
    return html`<div class="actions floating">
      <button @click=${() => keepBoard(this.app, address.id)}>Keep a copy</button>
      <button class="primary" @click=${() => leaveRoom(this.app)}>Back to my own world</button>
    </div>`;
  }

  private draftButtons({ address, draft: cells, onlyWatches }: RoomStatus): TemplateResult {
    const release = (): unknown => applyInRoom(this.app, { type: 'release' });
    return html`<div class="actions floating" role="group" aria-label="Draft">
      <button @click=${() => discardDraft(this.app, address.id)}>Discard</button>
      <button class="primary" ?disabled=${cells === 0 || onlyWatches} @click=${release}>
        ${onlyWatches ? 'Watch-only for now' : `Release${cells ? ` ${grouped(cells)}` : ''}`}
      </button>
    </div>`;
  }
}
