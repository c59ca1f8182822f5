import type { View } from '../../camera/view.ts';
import type { Size } from '../../core/geometry/size.ts';
import type { ScreenView } from '../../storage/share-link.ts';
import type { Pace } from '../../world/pace.ts';
import type { BoardRequests } from '../board/protocol.ts';
import type { GivenPattern } from '../board/read-given.ts';

/** A pattern, or the fragment of a link from Share. */
export type Given = GivenPattern | { readonly fragment: string; readonly rule?: string };

export interface Opened {
  readonly warnings: readonly string[];
  readonly view?: View;
  readonly pace?: Pace;
}

/** What `<petri-life>` can ask, beyond what any board can. */
export interface ElementRequests extends BoardRequests {
  openGiven(given: Given, screen: Size): Opened;
  /** For a world that has been edited: see `world/start-again.ts`. */
  startAgain(): 'edit' | 'opening';
  /** The fragment of a link that opens the world in the app. */
  writeLink(view: ScreenView): string;
}

/** To the worker itself. Each board then talks through a port of its own, until that is closed. */
export type ToPool =
  { readonly open: number; readonly port: MessagePort } | { readonly close: number };
