import type { Checkpoint } from '../storage/journal-format.ts';
import type { SavedAmendment } from '../storage/timeline-format.ts';
import type { Command } from '../world/commands.ts';
import type { FrameLoop } from './frame-loop.ts';
import type { Emit } from './protocol.ts';
import type { WorldSession } from './world-session.ts';

/** What a command did to the user's own timeline, if anything. */
export type Outcome = SavedAmendment | 'too large' | undefined;

/** What the page needs to keep its journal. */
export interface JournalEvents {
  /** Page and worker both count the commands from 1, those that fail included. */
  carriedOut: { readonly number: number; readonly outcome: Outcome };
  /** A world has been opened or saved. `open`: it is the one that commands go to. */
  checkpoint: Checkpoint & { readonly open: boolean };
}

/** Applies each command to the world on the board, and tells the page what came of it. */
export function reportingCommands(
  session: WorldSession,
  frameLoop: FrameLoop,
  emit: Emit,
): (command: Command) => void {
  let number = 0;
  return (command) => {
    let outcome: Outcome;
    number++;
    try {
      if (session.isShown) outcome = session.current.apply(command, number);
      else frameLoop.world.apply(command);
    } finally {
      emit('carriedOut', { number, outcome });
    }
  };
}
