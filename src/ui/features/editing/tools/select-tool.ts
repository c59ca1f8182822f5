import { signal } from '@preact/signals-core';
import type { Vector } from '../../../../camera/matrix.ts';
import { cellAt } from '../../../../camera/view.ts';
import type { Drag, Tool } from '../../../../client/input/tools/tool.ts';
import type { Point } from '../../../../core/cells/cell.ts';
import { NO_CELLS } from '../../../../core/cells/cells.ts';
import { movePiece, pushOnBoard, type Piece } from '../../../../core/cells/piece.ts';
import { boxBetween, type Box } from '../../../../core/geometry/box.ts';
import type { EditContext } from './edit-context.ts';
import { cornerUnder, isOn, type Corner } from './hit-test.ts';
import type { Layers, Selection } from './selection.ts';
import { slide } from './slide.ts';

/**
 * A drag selects a rectangle, and so do two taps on its corners. Once there is one, a drag on a
 * corner resizes it, a drag inside moves its cells, and a tap outside lets it go.
 */
export class SelectTool implements Tool {
  /** The first of two taps, while the second is awaited. */
  readonly anchor = signal<Point | undefined>(undefined);
  /** The cells on their way. The world changes only when they are let go. */
  readonly ghost = signal<Piece | undefined>(undefined);
  readonly lastDrag = signal<'under way' | 'finished' | 'abandoned'>('finished');

  constructor(
    private readonly context: EditContext,
    private readonly selection: Selection,
  ) {}

  tap(at: Vector): void {
    const view = this.context.view();
    const box = this.selection.box.value;
    const cell = cellAt(view, at);
    if (this.anchor.value) {
      this.aim(cell);
      this.anchor.value = undefined;
    } else if (!box) {
      this.anchor.value = cell;
      this.aim(cell);
    } else if (!isOn(view, box, at)) {
      this.cancel();
    }
  }

  /** Between the two taps, the rectangle follows the mouse or the arrow keys. */
  aim(cell: Point): void {
    if (this.anchor.value) this.selection.select(boxBetween(this.anchor.value, cell));
  }

  cancel(): void {
    this.anchor.value = undefined;
    this.selection.select(undefined);
  }

  startDrag(from: Vector): Drag {
    const drag = this.dragFrom(from);
    this.lastDrag.value = 'under way';
    return {
      move: (to) => drag.move(to),
      finish: () => {
        drag.finish();
        this.lastDrag.value = 'finished';
      },
      interrupt: (time) => {
        drag.interrupt(time);
        this.lastDrag.value = 'abandoned';
      },
      cancel: () => {
        drag.cancel();
        this.lastDrag.value = 'abandoned';
      },
    };
  }

  private dragFrom(from: Vector): Drag {
    if (this.anchor.value) this.cancel();
    const view = this.context.view();
    const box = this.selection.box.value;
    const corners = box && cornerUnder(view, box, from);
    if (corners) return this.resize(from, ...corners);
    return box && isOn(view, box, from) ? this.carry(from, box) : this.sweep(from);
  }

  private sweep(from: Vector): Drag {
    const start = cellAt(this.context.view(), from);
    const cancel = this.restorer();
    return {
      move: (to) => this.selection.select(boxBetween(start, cellAt(this.context.view(), to))),
      finish: () => {},
      interrupt: cancel,
      cancel,
    };
  }

  private resize(from: Vector, { cell }: Corner, fixed: Corner): Drag {
    return slide(this.context.view, from, {
      by: (dx, dy) =>
        this.selection.select(boxBetween(fixed.cell, { x: cell.x + dx, y: cell.y + dy })),
      cancel: this.restorer(),
    });
  }

  private carry(from: Vector, box: Box): Drag {
    let piece: Piece | undefined = { cells: NO_CELLS, box };
    let lifted: Layers | undefined;
    let offset: [bigint, bigint] = [0n, 0n];
    const show = (): void => {
      this.ghost.value = piece && pushOnBoard(movePiece(piece, ...offset), this.context.topology());
    };
    const hide = (): void => {
      piece = undefined;
      show();
    };
    this.context.perform(async () => {
      lifted = await this.selection.layers();
      piece &&= lifted;
      show();
    });

    return slide(this.context.view, from, {
      by: (...cells) => {
        offset = cells;
        show();
      },
      finish: () => {
        if (!offset.some(Boolean)) return hide();
        this.context.perform(() =>
          this.selection.carry((held) => movePiece(held, ...offset), lifted).finally(hide),
        );
      },
      cancel: hide,
    });
  }

  private restorer(): () => void {
    const before = this.selection.box.value;
    return () => (this.selection.box.value = before);
  }
}
