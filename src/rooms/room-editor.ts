import type { State } from '../core/cells/cell.ts';
import type { ColourBoard, Span } from '../engines/colour/colour-board.ts';
import { inkOf, NO_INK } from '../engines/colour/ink.ts';
import type { Paint, RoomAction } from './log-entries.ts';
import { PendingCells } from './pending-cells.ts';
import type { RoomClient } from './room-client.ts';
import { paintOn } from './room.ts';
import { clipSpans } from './spans.ts';

/**
 * One player's edits. A lone cell dies at the next tick, and nobody can hold a room's clock, so a
 * stroke is sent whole when it ends, and a draft when it is released.
 */
export class RoomEditor {
  drafting = false;
  pending = new PendingCells();
  private stroke?: { readonly before: PendingCells; readonly alive: boolean };
  private readonly released = new WeakSet<Paint>();

  constructor(private readonly roomClient: RoomClient) {}

  /** The draft without any stroke that is still being drawn; nothing, if it is empty. */
  get draft(): Paint | undefined {
    const pending = this.stroke?.before ?? this.pending;
    return this.drafting && pending.size > 0 ? pending.toPaint() : undefined;
  }

  /** The room's board, with this player's unconfirmed edits, stroke and draft. */
  predictBoard(): ColourBoard {
    const { room, unconfirmed, identity } = this.roomClient;
    const board = room!.board.copy();
    const { colour } = identity.player!;
    const ink = inkOf(colour);
    for (const action of unconfirmed) if (action.type === 'paint') paintOn(board, action, colour);
    for (const { x, y, alive } of this.pending) board.fill([x, y, 1], alive ? ink : NO_INK);
    return board;
  }

  /** Begins a stroke or adds to it. One that begins on a live cell erases. */
  draw(cells: readonly Span[], seen?: State): void {
    const [first] = cells;
    if (!first) return;
    const found = this.roomClient.room!.running ? seen : undefined;
    this.stroke ??= {
      before: this.pending.copy(),
      alive: !(found ?? this.predictBoard().at(first[0], first[1])),
    };
    this.mark(cells, this.stroke.alive);
  }

  endStroke(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    if (this.drafting) return;
    const paint = this.pending.toPaint();
    this.pending = new PendingCells();
    this.roomClient.act(paint);
  }

  cancelStroke(): void {
    this.pending = this.stroke?.before ?? this.pending;
    this.stroke = undefined;
  }

  paint(paint: Paint): void {
    if (!this.drafting) return this.roomClient.act(paint);
    this.mark(paint.dead, false);
    this.mark(paint.live, true);
  }

  /** Begins a draft or goes on with it, adding what of `paint` is on the board. */
  openDraft(paint?: Paint): void {
    this.drafting = true;
    if (!paint) return;
    const { board } = this.roomClient.room!;
    this.mark(clipSpans(paint.dead, board), false);
    this.mark(clipSpans(paint.live, board), true);
  }

  /** If it cannot be sent, the draft is kept. */
  release(): void {
    const paint = this.pending.toPaint();
    this.released.add(paint);
    if (this.pending.size > 0) this.roomClient.act(paint);
    this.discard();
  }

  /** A refused draft is a draft again. So is an edit that waited offline, for the player to judge. */
  takeBack(action: RoomAction, waited: boolean): void {
    if (action.type === 'paint' && (waited || this.released.has(action))) this.openDraft(action);
  }

  discard(): void {
    this.pending = new PendingCells();
    this.stroke = undefined;
    this.drafting = false;
  }

  private mark(spans: readonly Span[], alive: boolean): void {
    const { board } = this.roomClient.room!;
    for (const [left, y, length] of spans) {
      for (let x = left; x < left + length; x++) {
        // Rubbing out a part of a draft must not kill whatever wanders there before the release.
        const rubsOut = this.drafting && !alive && !board.at(x, y);
        this.pending.mark(x, y, rubsOut ? undefined : alive);
      }
    }
  }
}
