// The parts of the app that a function may ask for, from the least to the most. `App` is all of them.

import type { ReadonlySignal } from '@preact/signals-core';
import type { View } from '../../camera/view.ts';
import type { BoardClient } from '../../client/board-client.ts';
import type { WorkerBridge } from '../../rpc/worker-bridge.ts';
import type { AppEvents } from '../../worker/protocol.ts';
import type { AppRequests } from '../../worker/requests/requests.ts';
import type { Mode } from './mode.ts';
import type { Notices } from './notices.ts';
import type { Settings } from './settings.ts';
import type { SheetState } from './sheet-state.ts';

/** A board whose worker also has the saved worlds, the rooms and the files. */
export type AppBoard = BoardClient<WorkerBridge<AppRequests, AppEvents>>;

/** For work on the board that has something to tell the user. */
export interface BoardContext {
  readonly board: AppBoard;
  readonly notices: Notices;
}

/** For work that also opens and closes sheets, reads preferences, or opens another world. */
export interface PageContext extends BoardContext {
  readonly settings: Settings;
  readonly sheet: SheetState;
  /** Shows a world that the user opened, and hides the first-visit hint. */
  showChosenWorld(own?: View): Promise<void>;
}

/** For work that enters or leaves a mode. */
export interface ModeContext extends PageContext {
  /** While there is one, it has the board in place of Move or Draw. */
  readonly mode: ReadonlySignal<Mode | undefined>;
  /** Leaves the present mode, for another or for none. */
  enter(mode: Mode | undefined): void;
  /** How far up the hint and a mode's bar reach, from the middle. */
  topOfBars(): number;
}
