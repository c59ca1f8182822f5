import { signal } from '@preact/signals-core';
import { inverse, scaleOf, transform, type Vector } from '../../camera/matrix.ts';
import { cellAt, middleOfCell, type Area, type View } from '../../camera/view.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { CameraAnimator } from './camera-animator.ts';

/** Zoomed far out, a key press still moves the cursor this many pixels. */
const SHORTEST_STEP = 2;

/** The cell that the mouse is over, or that the arrow keys have reached. */
export class CellCursor {
  readonly cell = signal<Point | undefined>(undefined);

  constructor(
    private readonly animator: CameraAnimator,
    private readonly area: () => Area,
  ) {}

  /** Where it is on screen; it comes to the middle first if it is hidden or out of sight. */
  reveal(): Vector {
    const view = this.animator.destination;
    const area = this.area();
    const known = this.cell.value;
    const inSight = known && overhang(middleOfCell(view, known), area).every((by) => by === 0);
    const cell = inSight ? known : cellAt(view, [0, 0]);
    this.cell.value = cell;
    return middleOfCell(this.animator.camera.view.value, cell);
  }

  /** Moves one cell in a direction of the screen, and pans to keep it in sight. */
  move(direction: Vector): void {
    const before = this.cell.value;
    this.reveal();
    if (before !== this.cell.value) return;
    const view = this.animator.destination;
    const [dx, dy] = cellStep(view, direction);
    const row = before!.y + dy;
    // Hexagons have no columns: it zigzags, to go straight up or down.
    const aside = view.lattice === 'hexagonal' ? (row >> 1n) - (before!.y >> 1n) : 0n;
    const cell = { x: before!.x + dx + aside, y: row };
    this.cell.value = cell;
    const [x, y] = overhang(middleOfCell(view, cell), this.area(), scaleOf(view.matrix) / 2);
    if (x || y) this.animator.pan([-x, -y]);
  }
}

/** A step along whichever of the board's axes points most nearly in `direction`. */
export function cellStep({ matrix }: View, direction: Vector): [bigint, bigint] {
  const [x, y] = transform(inverse([matrix[0], matrix[1], matrix[2], matrix[3], 0, 0]), direction);
  const cells = Math.ceil(SHORTEST_STEP / scaleOf(matrix));
  // At 45° the nudge sends the two pairs of keys along different axes.
  const alongX = Math.abs(x) * (direction[0] ? 1.001 : 0.999) > Math.abs(y);
  return alongX ? [BigInt(Math.sign(x) * cells), 0n] : [0n, BigInt(Math.sign(y) * cells)];
}

function overhang([x, y]: Vector, { middle, width, height }: Area, radius = 0): Vector {
  const beyond = (at: number, side: number): number =>
    Math.sign(at) * Math.max(Math.abs(at) + radius - side / 2, 0);
  return [beyond(x - middle[0], width), beyond(y - middle[1], height)];
}
