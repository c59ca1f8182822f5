import { PetriError } from '../core/errors.ts';
import type { Command } from './commands.ts';
import type { LocalWorld } from './local-world.ts';
import type { Amendment } from './timeline/recording.ts';

/** Something that the user did after a world's last save. */
export type JournalStep =
  | { readonly amendment: Amendment }
  /** A command that had yet to be carried out, and the generation that the user saw. */
  | { readonly command: Command; readonly generation: bigint; readonly midStroke?: boolean };

/** A save is at most three seconds behind, so only a scrub far from it takes longer. */
const LONGEST_REPLAY_MS = 10_000;

/** What is left of the last seek after this is shown, as any seek is. */
const UNSEEN_REPLAY_MS = 1000;

/** Brings a world that was opened from its save up to date. */
export function catchUp(world: LocalWorld, steps: readonly JournalStep[]): void {
  // A stroke is many amendments, and the engine need only follow the last.
  const amendments: Amendment[] = [];
  for (const [index, step] of steps.entries()) {
    if ('amendment' in step) {
      amendments.push(step.amendment);
      continue;
    }
    world.amend(amendments.splice(0));
    // What the user saw is out of date behind another command, and going back would drop edits.
    const queued = 'command' in (steps[index - 1] ?? {});
    if (!queued && step.generation > world.destination.generation) {
      world.apply({ type: 'goTo', generation: step.generation });
    }
    if (world.idleFor() === 0) world.work(LONGEST_REPLAY_MS);
    if (world.idleFor() === 0) return;
    if (step.midStroke) world.resumeStroke();
    unlessRefused(() => world.apply(step.command));
  }
  world.apply({ type: 'endStroke' });
  world.amend(amendments);
  if (world.idleFor() === 0) unlessRefused(() => world.work(UNSEEN_REPLAY_MS));
}

/** What is refused would have been refused the first time too. */
function unlessRefused(task: () => void): void {
  try {
    task();
  } catch (error) {
    if (!(error instanceof PetriError)) throw error;
  }
}
