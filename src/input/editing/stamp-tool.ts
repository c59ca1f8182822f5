import type { Vector } from '../../camera/matrix.ts';
import { cellAt } from '../../camera/view.ts';
import { encloses, intersection, isEmptyBox } from '../../core/box.ts';
import type { Point } from '../../core/cell.ts';
import type { Cells } from '../../core/cells.ts';
import { LimitError } from '../../core/errors.ts';
import { Observable } from '../../core/observable.ts';
import { ORIENTATIONS, type Orientation } from '../../core/orientation.ts';
import {
  centrePiece,
  movePiece,
  orientPiece,
  pieceOf,
  pushInto,
  pushOnBoard,
  type Piece,
} from '../../core/piece.ts';
import type { Random } from '../../core/soup.ts';
import { gridBox } from '../../core/topology.ts';
import type { Drag, Tool } from '../tools/tool.ts';
import { isOn } from './reach.ts';
import { slide } from './slide.ts';
import type { Workbench } from './workbench.ts';

/** Holds a ghost over the board. Drag it, or tap where it should go; a tap on it places it. */
export class StampTool implements Tool {
  readonly ghost: Observable<Piece>;
  private dragging = false;

  constructor(
    private readonly bench: Workbench,
    cells: Cells,
  ) {
    this.ghost = new Observable(pieceOf(cells));
    this.aim(cellAt(bench.view(), [0, 0]));
  }

  tap(at: Vector): void {
    const view = this.bench.view();
    const cell = cellAt(view, at);
    // Off the edge of the board the ghost comes no nearer, so that is a tap on it too.
    const [here, there] = [this.ghost.value.box, this.aimedAt(cell).box];
    const arrived = here.x === there.x && here.y === there.y;
    if (arrived || isOn(view, here, at)) this.place();
    else this.aim(cell);
  }

  startDrag(from: Vector): Drag | undefined {
    const before = this.ghost.value;
    if (!isOn(this.bench.view(), before.box, from)) return undefined;
    this.dragging = true;
    let [wentX, wentY] = [0n, 0n];
    return slide(this.bench.view, from, {
      by: (dx, dy) => {
        // From where it is, not where it was: a key may have turned it on the way.
        this.show(movePiece(this.ghost.value, dx - wentX, dy - wentY));
        [wentX, wentY] = [dx, dy];
      },
      finish: () => (this.dragging = false),
      cancel: () => {
        this.dragging = false;
        this.show(before);
      },
    });
  }

  aim(cell: Point): void {
    if (!this.dragging) this.ghost.set(this.aimedAt(cell));
  }

  orient(orientation: Orientation): void {
    this.show(orientPiece(this.ghost.value, orientation));
  }

  place(): void {
    this.put(this.ghost.value);
  }

  /** Places a copy somewhere in sight, facing any way. The ghost stays where it is. */
  drop(random: Random): void {
    const sight = this.bench.inSight();
    const onBoard = intersection(sight, gridBox(this.bench.topology(), sight));
    const room = isEmptyBox(onBoard) ? sight : onBoard;
    const upTo = (count: bigint | number): number => Math.floor(random() * Number(count));
    const ways = ORIENTATIONS.map((way) => orientPiece(this.ghost.value, way));
    const fitting = ways.filter((piece) => this.fits(pushOnBoard(piece, this.bench.topology())));
    const piece = fitting[upTo(fitting.length)] ?? this.ghost.value;
    const spot = { x: room.x + BigInt(upTo(room.width)), y: room.y + BigInt(upTo(room.height)) };
    this.put(pushOnBoard(pushInto(centrePiece(piece, spot), room), this.bench.topology()));
  }

  private put(piece: Piece): void {
    this.bench.perform(async () => {
      const { width, height } = piece.box;
      if (!this.fits(piece)) throw new LimitError(`the board has no room for ${width} × ${height}`);
      await this.bench.apply({ type: 'place', cells: piece.cells });
    });
  }

  private fits({ box }: Piece): boolean {
    return encloses(gridBox(this.bench.topology(), box), box);
  }

  private aimedAt(cell: Point): Piece {
    return pushOnBoard(centrePiece(this.ghost.value, cell), this.bench.topology());
  }

  private show(piece: Piece): void {
    this.ghost.set(pushOnBoard(piece, this.bench.topology()));
  }
}
