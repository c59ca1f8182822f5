import type { Point, State } from '../core/cells/cell.ts';
import type { Cells } from '../core/cells/cells.ts';
import type { Box } from '../core/geometry/box.ts';
import type { Symmetry } from '../core/geometry/symmetry.ts';
import type { Topology } from '../core/geometry/topology.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { EngineName } from '../engines/engines.ts';
import type { Pace } from './pace.ts';

export interface Touch {
  readonly state?: State;
  /** How the user saw the first cell. A running world has moved on since, so it goes by this. */
  readonly seen?: State;
}

/** Everything that can be asked of a world. Plain data, so that it crosses threads. */
export type Command =
  | { readonly type: 'play' | 'pause' | 'step' | 'clear' | 'undo' | 'redo' }
  /** One that is `scripted` suits this world, and is not the user's choice for the next. */
  | ({ readonly type: 'speed'; readonly scripted?: boolean } & Pace)
  | { readonly type: 'stepBack' }
  /** Pauses, and seeks to the past or the future. Another `pause` cancels it halfway. */
  | { readonly type: 'goTo'; readonly generation: bigint }
  | { readonly type: 'engine'; readonly choice: EngineName }
  | { readonly type: 'rename'; readonly name: string }
  | ({ readonly type: 'toggle'; readonly at: Point } & Touch)
  /** Begins a stroke or adds to it, in `state` or else alive. One that begins on that state erases. */
  | ({ readonly type: 'stroke'; readonly points: readonly Point[] } & Touch)
  | { readonly type: 'endStroke' | 'cancelStroke' }
  /** Kills everything in `clear`, then sets these cells: one edit, and one undo. */
  | { readonly type: 'place'; readonly cells: Cells; readonly clear?: Box }
  /** Fills the board with a soup; where the board is endless or vast, the part in `near`. */
  | {
      readonly type: 'random';
      readonly near: Box;
      readonly density: number;
      readonly seed: number;
      readonly symmetry?: Symmetry;
    }
  /** Changes the rule, the board or both. A smaller board is centred on the cells. */
  | { readonly type: 'reshape'; readonly rule?: Rule; readonly topology?: Topology };

export function isStep(command?: { readonly type: string }): boolean {
  return command?.type === 'step' || command?.type === 'stepBack';
}
