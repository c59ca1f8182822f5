import type { ColourBoard, Span } from '../engines/colour/colour-board.ts';
import { inkOf, NO_INK } from '../engines/colour/ink.ts';
import type { Action, Paint } from './entries.ts';
import { paintOn } from './room.ts';
import { Sketch } from './sketch.ts';
import { clipSpans } from './spans.ts';
import type { Visit } from './visit.ts';

/**
 * One player's edits. A lone cell dies at the next tick, and nobody can hold a room's clock, so a
 * stroke is sent whole when it ends, and a draft when it is released.
 */
export class Pen {
  drafting = false;
  sketch = new Sketch();
  private stroke?: { readonly before: Sketch; readonly alive: boolean };
  private readonly released = new WeakSet<Paint>();

  constructor(private readonly visit: Visit) {}

  /** The draft without any stroke that is still being drawn; nothing, if it is empty. */
  get draft(): Paint | undefined {
    const sketch = this.stroke?.before ?? this.sketch;
    return this.drafting && sketch.size > 0 ? sketch.toPaint() : undefined;
  }

  /** The room's board, with all that is still on its way there and all that is sketched. */
  foresee(): ColourBoard {
    const { room, unconfirmed, identity } = this.visit;
    const board = room!.board.copy();
    const { colour } = identity.player!;
    const ink = inkOf(colour);
    for (const action of unconfirmed) if (action.type === 'paint') paintOn(board, action, colour);
    for (const { x, y, alive } of this.sketch) board.fill([x, y, 1], alive ? ink : NO_INK);
    return board;
  }

  /** Begins a stroke or adds to it. One that begins on a live cell erases. */
  draw(cells: readonly Span[]): void {
    const [first] = cells;
    if (!first) return;
    this.stroke ??= { before: this.sketch.copy(), alive: !this.foresee().at(first[0], first[1]) };
    this.mark(cells, this.stroke.alive);
  }

  endStroke(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    if (this.drafting) return;
    const paint = this.sketch.toPaint();
    this.sketch = new Sketch();
    this.visit.act(paint);
  }

  cancelStroke(): void {
    this.sketch = this.stroke?.before ?? this.sketch;
    this.stroke = undefined;
  }

  paint(paint: Paint): void {
    if (!this.drafting) return this.visit.act(paint);
    this.mark(paint.dead, false);
    this.mark(paint.live, true);
  }

  /** Begins a draft or goes on with it, adding what of `paint` is on the board. */
  openDraft(paint?: Paint): void {
    this.drafting = true;
    if (!paint) return;
    const { board } = this.visit.room!;
    this.mark(clipSpans(paint.dead, board), false);
    this.mark(clipSpans(paint.live, board), true);
  }

  /** If it cannot be sent, the draft is kept. */
  release(): void {
    const paint = this.sketch.toPaint();
    this.released.add(paint);
    if (this.sketch.size > 0) this.visit.act(paint);
    this.discard();
  }

  /** A refused draft is a draft again. So is an edit in doubt, for the player to judge. */
  takeBack(action: Action, refused: boolean): void {
    if (action.type === 'paint' && (!refused || this.released.has(action))) this.openDraft(action);
  }

  discard(): void {
    this.sketch = new Sketch();
    this.stroke = undefined;
    this.drafting = false;
  }

  private mark(spans: readonly Span[], alive: boolean): void {
    const { board } = this.visit.room!;
    for (const [left, y, length] of spans) {
      for (let x = left; x < left + length; x++) {
        // Rubbing out a part of a draft must not kill whatever wanders there before the release.
        const rubsOut = this.drafting && !alive && !board.at(x, y);
        this.sketch.mark(x, y, rubsOut ? undefined : alive);
      }
    }
  }
}
