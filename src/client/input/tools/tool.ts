import type { Vector } from '../../../camera/matrix.ts';
import type { View } from '../../../camera/view.ts';
import type { Point } from '../../../core/cells/cell.ts';
import type { Command } from '../../../world/commands.ts';

/** What one finger, or the mouse, does. Two fingers are always the camera's. */
export interface Tool {
  tap(at: Vector): void;
  /** Where it is absent, a tap may last any time. */
  readonly longPress?: LongPress;
  /** A finger has left the place where it landed. Without a `Drag` in return, it pans. */
  startDrag(from: Vector, time: number): Drag | undefined;
}

/** A still finger that stays down. It acts on release, so that it can yet become a drag. */
interface LongPress {
  /** It has been down for long enough. */
  onHold(at: Vector): void;
  release(at: Vector): void;
}

/** The dragging state of a tool. It ends with exactly one of its last three methods. */
export interface Drag {
  move(to: Vector): void;
  finish(): void;
  /** A second finger has landed, and the camera takes over. */
  interrupt(time: number): void;
  /** The system took the touch away. */
  cancel(): void;
}

/** All that a tool may touch. */
export interface ToolContext {
  view(): View;
  apply(command: Command): void;
  zoomIn(about: Vector): void;
  identify(cell: Point): void;
  /** An edit has come to this cell. */
  reach?(cell: Point): void;
  /** Shows for a moment which cell was meant. */
  ring(cell: Point): void;
}
