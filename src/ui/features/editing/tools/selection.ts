import { signal } from '@preact/signals-core';
import { boundsOf, NO_CELLS, type Cells } from '../../../../core/cells/cells.ts';
import { crop, erase } from '../../../../core/cells/crop.ts';
import { overlay } from '../../../../core/cells/overlay.ts';
import { checkFitsBoard, pushOnBoard, type Piece } from '../../../../core/cells/piece.ts';
import { sameCells } from '../../../../core/cells/same-cells.ts';
import { soup, type Random } from '../../../../core/cells/soup.ts';
import { LimitError, PetriError } from '../../../../core/errors.ts';
import {
  intersection,
  isEmptyBox,
  middleOf,
  union,
  type Box,
} from '../../../../core/geometry/box.ts';
import { symmetryOn } from '../../../../core/geometry/hexagonal-orientations.ts';
import { latticeOf } from '../../../../core/geometry/lattice.ts';
import type { SymmetryKind } from '../../../../core/geometry/symmetry.ts';
import { symmetricSoup } from '../../../../core/geometry/symmetric-soup.ts';
import { boardBox } from '../../../../core/geometry/topology.ts';
import { laidOn } from '../../../../world/paste.ts';
import type { EditContext, Retiming } from './edit-context.ts';

const LARGEST_FILL = 2048n;

/** The selected cells, and those that they were put down on. */
export interface Layers extends Piece {
  readonly beneath: Cells;
}

/** One end of a move: the selection, and what the board showed at both ends. */
interface Stop {
  readonly layers: Layers;
  readonly sights: readonly Piece[];
}

type Move = readonly [from: Stop, to: Stop];

/** A rectangle of the board, and what can be done to its cells. Each change is one undo. */
export class Selection {
  readonly box = signal<Box | undefined>(undefined);
  /** Remembered from the last move, so that the next one does not sweep up what it crossed. */
  private afloat?: Layers;
  /** The moves that an undo or a redo would make, the next one last. */
  private readonly moves: Record<'undo' | 'redo', Move[]> = { undo: [], redo: [] };

  constructor(private readonly context: EditContext) {}

  /** Only the part that is on the board is selected. */
  select(box: Box | undefined): void {
    const onBoard = box && intersection(box, boardBox(this.context.topology(), box));
    this.box.value = onBoard && !isEmptyBox(onBoard) ? onBoard : undefined;
  }

  /** What was remembered holds only while the board still shows just that. */
  async layers(): Promise<Layers> {
    const { afloat } = this;
    const box = this.selected();
    const cells = await this.context.cellsIn(box);
    const holds = afloat?.box === box && sameCells(cells, this.flattened(afloat));
    return holds ? afloat : { cells, box, beneath: NO_CELLS };
  }

  async piece(): Promise<Piece> {
    const { cells, box } = await this.layers();
    return { cells, box };
  }

  /**
   * Lifts the cells, and puts them down as `change` has moved or turned them.
   *
   * @param seen what `layers` gave when a drag began. A running world has changed since, and the
   *   cells to put down are those that the user saw under the finger.
   */
  async carry(change: (piece: Piece) => Piece, seen?: Layers): Promise<void> {
    const from = seen ?? (await this.layers());
    const topology = this.context.topology();
    const to = pushOnBoard(change(from), topology);
    checkFitsBoard(to, topology);
    const bystanders = erase(await this.context.cellsIn(to.box), from.box);
    const start = await this.stopAt(from, to.box);
    const beneath = overlay(bystanders, crop(from.beneath, to.box));
    const laid = laidOn(this.context.rule(), beneath, to.cells);
    await this.replace(from.box, overlay(from.beneath, laid));
    this.afloat = { ...to, beneath };
    if (this.box.value === from.box) this.box.value = to.box;
    this.moves.undo.push([await this.stopAt(this.afloat, from.box), start]);
    this.moves.redo = [];
  }

  /** Moves the selected cells by a generation, as if they were alone. The box grows to hold them. */
  async retime(way: Retiming): Promise<void> {
    const from = await this.layers();
    const cells = await this.context.retime(from.cells, this.context.topology(), way);
    await this.carry(({ box }) => ({ cells, box: union(box, boundsOf(cells)) }), from);
  }

  /** Advances all other cells by a generation, as if the selected ones were not there. */
  async advanceOthers(): Promise<void> {
    const { context } = this;
    const { cells, box, beneath } = await this.layers();
    const all = await context.bounds();
    const others = overlay(erase(await context.cellsIn(all), box), beneath);
    const later = await context.retime(others, context.topology(), 'advance');
    const layers = { cells, box, beneath: crop(later, box) };
    await this.replace(all, overlay(later, this.flattened(layers)));
    this.afloat = layers;
  }

  /** After an undo or a redo, goes where the cells went, if it was a move that was taken back. */
  async retrace(way: 'undo' | 'redo'): Promise<void> {
    const move = this.moves[way].at(-1);
    if (!move || this.box.value !== move[0].layers.box) return;
    const [here, there] = move;
    for (const { box, cells } of there.sights) {
      if (!sameCells(cells, await this.context.cellsIn(box))) return;
    }
    this.moves[way].pop();
    this.moves[way === 'undo' ? 'redo' : 'undo'].push([there, here]);
    this.afloat = there.layers;
    this.box.value = there.layers.box;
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
      ? symmetricSoup(box, density, random, symmetryOn(latticeOf(this.context.rule()), symmetry))
      : soup(box, density, random);
    await this.replace(box, cells);
  }

  /** What the board shows of them. */
  private flattened({ beneath, cells }: Layers): Cells {
    return overlay(beneath, laidOn(this.context.rule(), beneath, cells));
  }

  private async stopAt(layers: Layers, otherEnd: Box): Promise<Stop> {
    const look = async (box: Box): Promise<Piece> => ({
      box,
      cells: await this.context.cellsIn(box),
    });
    return { layers, sights: await Promise.all([layers.box, otherEnd].map(look)) };
  }

  /** Work waits its turn, and the user may have let go by then. */
  private selected(): Box {
    if (!this.box.value) throw new PetriError('nothing is selected');
    return this.box.value;
  }

  private replace(clear: Box, cells: Cells): Promise<void> {
    return this.context.apply({ type: 'place', cells, clear });
  }
}
