import type { ReadonlySignal } from '@preact/signals-core';
import { svg, type SVGTemplateResult } from 'lit';
import { formatMatrix } from '../camera/matrix.ts';
import { matrixFrom, type View } from '../camera/view.ts';
import { ALIVE, DEAD, type Point, type State } from '../core/cells/cell.ts';
import { hexagonPath } from '../core/geometry/lattice.ts';
import { isOnBoard } from '../core/geometry/topology.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { ShownCells } from '../render/painter.ts';
import { appearanceOf, formatColour, PALETTES, type Colour } from '../render/palette.ts';
import type { Command } from '../world/commands.ts';
import { stateAfterTouch } from '../world/touch.ts';
import type { BoardState } from './board-state.ts';
import type { Marks } from './marks.ts';

interface TappedBoard extends BoardState {
  readonly rule: ReadonlySignal<Rule | undefined>;
  readonly marks: Marks;
  shownCells?: ShownCells;
  apply(command: Command): Promise<boolean>;
}

interface Tap {
  readonly cells: readonly Point[];
  readonly state: State;
  readonly removeMark: () => void;
  /** The worker has made the edit, so its next frame has it. */
  accepted?: boolean;
}

/** As shares of a cell. An erased bead is covered with some to spare, but the grid is not. */
const SIZES = { drawn: 0.9, erased: 0.96 };
const ROUNDING = 0.3;

/** Shows what a tap does to a close-up, until a frame from the worker shows it too. */
export class TappedCells {
  /** The latest last. */
  private taps: Tap[] = [];
  private inStroke = false;
  private withheld?: { readonly bitmap: ImageBitmap; show(): void };

  constructor(private readonly board: TappedBoard) {
    for (const event of ['switched', 'crash'] as const) {
      board.bridge.on(event, () => {
        board.shownCells = undefined;
        this.takeWithheld()?.bitmap.close();
        this.remove(() => true);
      });
    }
  }

  /** A frame that lacks a tap is shown only if that is refused: drawing it would delay the mark. */
  admit(bitmap: ImageBitmap, showFrame: () => void): void {
    const painted = this.taps.filter(({ accepted }) => accepted);
    const show = (): void => {
      showFrame();
      this.remove((tap) => painted.includes(tap));
    };
    this.takeWithheld()?.bitmap.close();
    if (painted.length < this.taps.length) this.withheld = { bitmap, show };
    else show();
  }

  /** Sends a tool's command. The start of a stroke counts as a tap, as a mirrored tap is one. */
  async apply(command: Command): Promise<boolean> {
    const { board, inStroke } = this;
    this.inStroke = command.type === 'stroke';
    const isTap = command.type === 'toggle' || (command.type === 'stroke' && !inStroke);
    if (!isTap || !board.shownCells) return board.apply(command);
    const points = command.type === 'toggle' ? [command.at] : command.points;
    const cells = points.filter((point) => isOnBoard(board.status.value!.topology, point));
    const seen = cells[0] && this.stateSeenAt(cells[0], board.shownCells);
    if (seen === undefined) return board.apply(command);

    const state = stateAfterTouch(seen, command.state ?? ALIVE, board.rule.value!);
    const tap = this.mark(cells, state, board.shownCells);
    this.taps.push(tap);
    tap.accepted = await board.apply({ ...command, seen });
    if (tap.accepted) return true;
    this.remove((other) => other === tap);
    this.takeWithheld()?.show();
    return false;
  }

  private takeWithheld(): typeof this.withheld {
    const { withheld } = this;
    this.withheld = undefined;
    return withheld;
  }

  private stateSeenAt(cell: Point, shown: ShownCells): State | undefined {
    const tap = this.taps.findLast(({ cells }) =>
      cells.some(({ x, y }) => x === cell.x && y === cell.y),
    );
    return tap?.state ?? shown.states[indexOf(cell, shown)];
  }

  private mark(cells: readonly Point[], state: State, shown: ShownCells): Tap {
    const colours = cells.map((cell) => this.colourOf(cell, state, shown));
    const size = shown.beads ? SIZES[state === DEAD ? 'erased' : 'drawn'] : 1;
    const rounding = shown.beads && state !== DEAD ? ROUNDING : 0;
    const removeMark = this.board.marks.addCells((view) => {
      const shapes = cells.map((cell, at) => shapeOf(view, cell, colours[at]!, size, rounding));
      return svg`<g class="tapped" stroke="none">${shapes}</g>`;
    });
    return { cells, state, removeMark };
  }

  private colourOf(cell: Point, state: State, shown: ShownCells): Colour {
    if (state === ALIVE) return shown.drawn;
    const { host, rule } = this.board;
    const tone = state === DEAD && shown.wash?.tones[indexOf(cell, shown)];
    if (tone) return shown.wash.colours[tone]!;
    return appearanceOf(state, rule.value!, host.palette?.value ?? PALETTES[host.theme.value]);
  }

  private remove(isDone: (tap: Tap) => boolean): void {
    for (const tap of this.taps) if (isDone(tap)) tap.removeMark();
    this.taps = this.taps.filter((tap) => !isDone(tap));
  }
}

/** -1 if the frame does not reach so far. */
function indexOf(cell: Point, { x, y, columns, rows }: ShownCells): number {
  const [column, row] = [Number(cell.x - x), Number(cell.y - y)];
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
}

function shapeOf(
  view: View,
  cell: Point,
  colour: Colour,
  size: number,
  rounding: number,
): SVGTemplateResult {
  const [place, fill] = [formatMatrix(matrixFrom(cell, view)), formatColour(colour)];
  if (view.lattice === 'hexagonal') {
    return svg`<path transform=${place} fill=${fill} d=${hexagonPath(0, 0, size)} />`;
  }
  const inset = (1 - size) / 2;
  return svg`<rect transform=${place} fill=${fill}
    x=${inset} y=${inset} width=${size} height=${size} rx=${rounding * size} />`;
}
