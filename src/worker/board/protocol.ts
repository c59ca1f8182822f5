// All that `client` knows of its worker: one world, its frames and its view.

import type { FollowRequest } from '../../camera/follow/follower.ts';
import type { View } from '../../camera/view.ts';
import type { Point, State } from '../../core/cells/cell.ts';
import type { Box } from '../../core/geometry/box.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { PlacedScript } from '../../formats/script/placed-script.ts';
import type { GlowOptions } from '../../render/afterglow.ts';
import type { Painting } from '../../render/painter.ts';
import type { Viewport } from '../../render/viewport.ts';
import type { Command } from '../../world/commands.ts';
import type { RunLimits } from '../../world/run-limits.ts';
import type { WorldStatus } from '../../world/world.ts';

export interface BoardRequests {
  /** Shows a pattern as a new world, in place of any other. */
  open(pattern: Pattern): void;
  apply(command: Command): void;
  bounds(): Box;
  stateAt(point: Point): State;

  setViewport(viewport: Viewport): void;
  /** The last frame has reached the layer, so another may be painted. */
  frameShown(): void;
  /** A hidden world rests. */
  setVisible(visible: boolean): void;
  /** Says whether there is anything to follow. A spaceship is looked for in `seen`. */
  follow(request: FollowRequest, seen: Box): boolean;
  stopFollowing(): void;
  glow(options: GlowOptions): void;
  script(): PlacedScript | undefined;
  limitRun(limits: RunLimits): void;
}

export interface BoardEvents {
  /** Another world has taken the board. Its status follows. */
  switched: undefined;
  /** Comes before the first status in that rule. It is too large to go with each. */
  rule: Rule;
  status: WorldStatus;
  frame: Frame;
  /** The world as it was last edited, once it has run on from there; absent until then. */
  origin: Pattern | undefined;
  /** It holds only until its cause has `ended`. That of `world` ends on `switched`. */
  warning: { readonly text: string; readonly cause: WarningCause };
  ended: WarningCause;
}

export interface Frame extends Painting {
  readonly generation: bigint;
  /** Where the camera is to be, while it follows something. */
  readonly steeredTo?: View;
}

/**
 * What a warning can be about: the world on the board, a save that fails, a forced pause, what a room
 * has refused, or an edit that has gone back into the draft.
 */
export type WarningCause = 'world' | 'saving' | 'stopped' | 'refused' | 'drafted';
