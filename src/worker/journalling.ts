import type { Command } from '../world/commands.ts';
import type { FrameLoop } from './frame-loop.ts';
import type { AppEmit, TimelineChange } from './protocol.ts';
import type { WorldSession } from './world-session.ts';

/** Applies each command to the world on the board, and tells the page what came of it. */
export function reportingCommands(
  session: WorldSession,
  frameLoop: FrameLoop,
  emit: AppEmit,
): (command: Command) => void {
  let number = 0;
  return (command) => {
    let outcome: TimelineChange;
    number++;
    try {
      if (session.isShown) outcome = session.current.apply(command, number);
      else frameLoop.world.apply(command);
    } finally {
      emit('carriedOut', { number, outcome });
    }
  };
}
