import { signal, type Signal } from '@preact/signals-core';
import type { Vector } from '../../../../camera/matrix.ts';
import { cellAt } from '../../../../camera/view.ts';
import type { Drag, Tool } from '../../../../client/input/tools/tool.ts';
import type { Point } from '../../../../core/cells/cell.ts';
import type { Cells } from '../../../../core/cells/cells.ts';
import {
  centrePiece,
  checkFitsBoard,
  fitsBoard,
  movePiece,
  orientPiece,
  pieceOf,
  pushInto,
  pushOnBoard,
  type Piece,
} from '../../../../core/cells/piece.ts';
import type { Random } from '../../../../core/cells/soup.ts';
import { intersection, isEmptyBox, middleOf } from '../../../../core/geometry/box.ts';
import { ORIENTATIONS, type Orientation } from '../../../../core/geometry/orientation.ts';
import { boardBox } from '../../../../core/geometry/topology.ts';
import type { EditContext } from './edit-context.ts';
import { isOn } from './hit-test.ts';
import { slide } from './slide.ts';

/** Holds a ghost over the board. Drag it, or tap where it should go; a tap on it places it. */
export class StampTool implements Tool {
  readonly ghost: Signal<Piece>;
  private dragging = false;
  /** Where it was last set down, and waits while the mouse is away at the buttons. */
  private home: Point;

  constructor(
    private readonly context: EditContext,
    cells: Cells,
  ) {
    this.ghost = signal(pieceOf(cells));
    this.home = cellAt(context.view(), [0, 0]);
    this.aim(undefined);
  }

  tap(at: Vector): void {
    const view = this.context.view();
    const cell = cellAt(view, at);
    // Off the edge of the board the ghost comes no nearer, so that is a tap on it too.
    const [here, there] = [this.ghost.value.box, this.aimedAt(cell).box];
    const arrived = here.x === there.x && here.y === there.y;
    if (arrived || isOn(view, here, at)) this.place();
    else this.aim((this.home = cell));
  }

  startDrag(from: Vector): Drag | undefined {
    const before = this.ghost.value;
    if (!isOn(this.context.view(), before.box, from)) return undefined;
    this.dragging = true;
    let [wentX, wentY] = [0n, 0n];
    return slide(this.context.view, from, {
      by: (dx, dy) => {
        // From where it is, not where it was: a key may have turned it on the way.
        this.show(movePiece(this.ghost.value, dx - wentX, dy - wentY));
        [wentX, wentY] = [dx, dy];
      },
      finish: () => {
        this.dragging = false;
        this.home = middleOf(this.ghost.value.box);
      },
      cancel: () => {
        this.dragging = false;
        this.show(before);
      },
    });
  }

  /** Follows the mouse or the cell cursor; without either, it goes home. */
  aim(cell: Point | undefined): void {
    if (!this.dragging) this.ghost.value = this.aimedAt(cell ?? this.home);
  }

  orient(orientation: Orientation): void {
    this.show(orientPiece(this.ghost.value, orientation));
  }

  nudge(dx: bigint, dy: bigint): void {
    this.show(movePiece(this.ghost.value, dx, dy));
    this.home = middleOf(this.ghost.value.box);
  }

  place(): void {
    this.put(this.ghost.value);
  }

  /** Places a copy somewhere in sight, facing any way. The ghost stays where it is. */
  drop(random: Random): void {
    const [sight, topology] = [this.context.inSight(), this.context.topology()];
    const onBoard = intersection(sight, boardBox(topology, sight));
    const target = isEmptyBox(onBoard) ? sight : onBoard;
    const upTo = (count: bigint | number): number => Math.floor(random() * Number(count));
    const ways = ORIENTATIONS.map((way) => orientPiece(this.ghost.value, way));
    const fitting = ways.filter((piece) => fitsBoard(piece, topology));
    const piece = fitting[upTo(fitting.length)] ?? this.ghost.value;
    const spot = {
      x: target.x + BigInt(upTo(target.width)),
      y: target.y + BigInt(upTo(target.height)),
    };
    this.put(pushInto(centrePiece(piece, spot), target));
  }

  private put(piece: Piece): void {
    this.context.perform(async () => {
      const topology = this.context.topology();
      checkFitsBoard(piece, topology);
      await this.context.apply({ type: 'place', cells: pushOnBoard(piece, topology).cells });
    });
  }

  private aimedAt(cell: Point): Piece {
    return pushOnBoard(centrePiece(this.ghost.value, cell), this.context.topology());
  }

  private show(piece: Piece): void {
    this.ghost.value = pushOnBoard(piece, this.context.topology());
  }
}
