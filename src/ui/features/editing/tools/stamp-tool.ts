import { signal, type Signal } from '@preact/signals-core';
import type { Vector } from '../../../../camera/matrix.ts';
import { cellAt } from '../../../../camera/view.ts';
import type { Drag, Tool } from '../../../../client/input/tools/tool.ts';
import { ALIVE, type Point } from '../../../../core/cells/cell.ts';
import { moveCells, type Cells } from '../../../../core/cells/cells.ts';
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
import { highestState, keepStatesBelow, oddCells } from '../../../../core/cells/states.ts';
import { PetriError } from '../../../../core/errors.ts';
import { intersection, isEmptyBox, middleOf } from '../../../../core/geometry/box.ts';
import type { Orientation } from '../../../../core/geometry/orientation.ts';
import { boardBox, UNBOUNDED } from '../../../../core/geometry/topology.ts';
import { convertCells } from '../../../../core/rules/convert-cells.ts';
import { symmetriesOf } from '../../../../core/rules/rule-symmetries.ts';
import type { Rule } from '../../../../core/rules/rule.ts';
import { laidOn, toggled, type PasteMode } from '../../../../world/paste.ts';
import type { EditContext, Retiming } from './edit-context.ts';
import { isOn } from './hit-test.ts';
import { slide } from './slide.ts';

/** Holds a ghost over the board. Drag it, or tap where it should go; a tap on it places it. */
export class StampTool implements Tool {
  readonly ghost: Signal<Piece>;
  mode: PasteMode = 'add';
  /** How many generations it has been advanced; below 0, rewound. */
  lead = 0;
  private retimings = 0;
  private dragging = false;
  /** Where it was last set down, and waits while the mouse is away at the buttons. */
  private home: Point;

  /** @param rule is the one that its states belong to, which need not be the world's. */
  constructor(
    private readonly context: EditContext,
    cells: Cells,
    public rule: Rule = context.rule(),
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

  /** In the world's rule. It moves on the board as it would have moved there. */
  retime(way: Retiming): void {
    const { context } = this;
    this.retimings++;
    context.perform(async () => {
      const [before, rule] = [this.ghost.value, context.rule()];
      const own = this.inWorldRule(before.cells);
      const later = await context.retime(own, UNBOUNDED, way).finally(() => this.retimings--);
      // A plain glider gets no trail on its way to the board.
      const cells =
        rule.kind === 'history' && highestState(own) === ALIVE ? oddCells(later) : later;
      if (!cells.root) throw new PetriError('none of its cells would be left');
      const { x, y } = this.ghost.value.box;
      this.rule = rule;
      this.lead += way === 'advance' ? 1 : -1;
      this.show(pieceOf(moveCells(cells, x - before.box.x, y - before.box.y)));
      this.home = middleOf(this.ghost.value.box);
    });
  }

  place(): void {
    const seen = this.retimings === 0 && this.ghost.value;
    this.context.perform(() => this.put(seen || this.ghost.value));
  }

  /** Places a copy somewhere in sight, facing any way in which it works. The ghost stays where it is. */
  drop(random: Random): void {
    const [sight, topology] = [this.context.inSight(), this.context.topology()];
    const onBoard = intersection(sight, boardBox(topology, sight));
    const target = isEmptyBox(onBoard) ? sight : onBoard;
    const upTo = (count: bigint | number): number => Math.floor(random() * Number(count));
    const ways = symmetriesOf(this.context.rule()).map((way) => orientPiece(this.ghost.value, way));
    const fitting = ways.filter((piece) => fitsBoard(piece, topology));
    const piece = fitting[upTo(fitting.length)] ?? this.ghost.value;
    const spot = {
      x: target.x + BigInt(upTo(target.width)),
      y: target.y + BigInt(upTo(target.height)),
    };
    this.context.perform(() => this.put(pushInto(centrePiece(piece, spot), target)));
  }

  private async put(piece: Piece): Promise<void> {
    const { context, mode } = this;
    const [rule, topology] = [context.rule(), context.topology()];
    checkFitsBoard(piece, topology);
    const { cells: own, box } = pushOnBoard(piece, topology);
    const cells = this.inWorldRule(own);
    if (mode === 'replace') return context.apply({ type: 'place', cells, clear: box });
    if (mode === 'add' && rule.kind !== 'history') return context.apply({ type: 'place', cells });
    const under = await context.cellsIn(box);
    if (mode === 'add') return context.apply({ type: 'place', cells: laidOn(rule, under, cells) });
    return context.apply({ type: 'place', cells: toggled(rule, under, cells), clear: box });
  }

  private inWorldRule(cells: Cells): Cells {
    const rule = this.context.rule();
    return keepStatesBelow(rule.states, convertCells({ rule: this.rule, cells }, rule));
  }

  private aimedAt(cell: Point): Piece {
    return pushOnBoard(centrePiece(this.ghost.value, cell), this.context.topology());
  }

  private show(piece: Piece): void {
    this.ghost.value = pushOnBoard(piece, this.context.topology());
  }
}
