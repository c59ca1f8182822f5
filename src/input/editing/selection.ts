import { intersection, isEmptyBox, type Box } from '../../core/box.ts';
import { NO_CELLS, type Cells } from '../../core/cells.ts';
import { crop, erase } from '../../core/crop.ts';
import { LimitError, PetriError } from '../../core/errors.ts';
import { Observable } from '../../core/observable.ts';
import { overlay } from '../../core/overlay.ts';
import { checkFitsBoard, middleOf, pushOnBoard, type Piece } from '../../core/piece.ts';
import { sameCells } from '../../core/same-cells.ts';
import { soup, type Random } from '../../core/soup.ts';
import { symmetricSoup, type SymmetryKind } from '../../core/symmetry.ts';
import { gridBox } from '../../core/topology.ts';
import type { Workbench } from './workbench.ts';

const LARGEST_FILL = 2048n;

/** The selected cells, and those that they were put down on. */
interface Layers extends Piece {
  readonly beneath: Cells;
}

/** A rectangle of the board, and what can be done to its cells. Each change is one undo. */
export class Selection {
  readonly box = new Observable<Box | undefined>(undefined);
  /** Remembered from the last move, so that the next one does not sweep up what it crossed. */
  private afloat?: Layers;

  constructor(private readonly bench: Workbench) {}

  /** Only the part that is on the board is selected. */
  select(box: Box | undefined): void {
    const onBoard = box && intersection(box, gridBox(this.bench.topology(), box));
    this.box.set(onBoard && !isEmptyBox(onBoard) ? onBoard : undefined);
  }

  async piece(): Promise<Piece> {
    const { cells, box } = await this.layers();
    return { cells, box };
  }

  /** Lifts the cells, and puts them down as `change` has moved or turned them. */
  async carry(change: (piece: Piece) => Piece): Promise<void> {
    const from = await this.layers();
    const topology = this.bench.topology();
    const to = pushOnBoard(change(from), topology);
    checkFitsBoard(to, topology);
    const bystanders = erase(await this.bench.cellsIn(to.box), from.box);
    await this.replace(from.box, overlay(from.beneath, to.cells));
    this.afloat = { ...to, beneath: overlay(bystanders, crop(from.beneath, to.box)) };
    if (this.box.value === from.box) this.box.set(to.box);
  }

  /** Takes away just what `piece` gives. */
  async lift(): Promise<void> {
    const { box, beneath } = await this.layers();
    await this.replace(box, beneath);
  }

  erase(): Promise<void> {
    return this.replace(this.selected(), NO_CELLS);
  }

  /** @param kind makes the soup symmetric, about the middle of the selection. */
  async fill(density: number, random: Random, kind?: SymmetryKind): Promise<void> {
    const box = this.selected();
    if (box.width * box.height > LARGEST_FILL ** 2n) {
      throw new LimitError(`Fill covers at most ${LARGEST_FILL} × ${LARGEST_FILL} cells`);
    }
    const symmetry = kind && { kind, centre: middleOf(box), onCell: box.width % 2n === 1n };
    const cells = symmetry
      ? symmetricSoup(box, density, random, symmetry)
      : soup(box, density, random);
    await this.replace(box, cells);
  }

  /** Work waits its turn, and the user may have let go by then. */
  private selected(): Box {
    if (!this.box.value) throw new PetriError('nothing is selected');
    return this.box.value;
  }

  private replace(clear: Box, cells: Cells): Promise<void> {
    return this.bench.apply({ type: 'place', cells, clear });
  }

  /** What was remembered holds only while the board still shows just that. */
  private async layers(): Promise<Layers> {
    const { afloat } = this;
    const box = this.selected();
    const cells = await this.bench.cellsIn(box);
    const holds = afloat?.box === box && sameCells(cells, overlay(afloat.beneath, afloat.cells));
    return holds ? afloat : { cells, box, beneath: NO_CELLS };
  }
}
