import type { ReadonlySignal } from '@preact/signals-core';
import type { Point } from '../core/cells/cell.ts';
import type { Symmetry } from '../core/geometry/symmetry.ts';
import type { Palette, Theme } from '../render/palette.ts';
import type { Command } from '../world/commands.ts';
import type { Tool } from './input/tools/tool.ts';

/** What a board needs of the page around it, and what that page may add. */
export interface BoardHost {
  readonly theme: ReadonlySignal<Theme>;
  /** In place of the theme's own. */
  readonly palette?: ReadonlySignal<Palette>;
  /** While it is false the world rests, and its picture is let go. */
  readonly inSight?: ReadonlySignal<boolean>;
  /** Runs a task and says whether it worked. If not, the user reads `failure` and the cause. */
  attempt(failure: string, task: () => Promise<unknown>): Promise<boolean>;

  /** A tool that has the board in place of Move or Draw. */
  modeTool?(): Tool | undefined;
  /** What Move and Draw mirror their edits by. */
  symmetry?(): Symmetry | undefined;
  /** How far up from the middle a bar covers the visible area, if one does. */
  coveredFrom?(): number | undefined;
  /** The board has been pressed: puts away what that closes, and says whether there was anything. */
  dismiss?(): boolean;
  onLongPress?(cell: Point): void;
  /** A world is in view. If it is `resumed`, the view is one that it had before. */
  onShown?(resumed: boolean): Promise<unknown>;
  /** Comes before the worker has heard of the command. */
  onCommand?(command: Command): void;
}
