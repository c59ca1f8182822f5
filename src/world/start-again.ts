import type { LocalWorld } from './local-world.ts';
import { amendmentBetween, Timeline } from './timeline/timeline.ts';

/**
 * Goes back to the latest edit, so that a drawing can be run again. From there it goes back to the
 * opening, as a step of undo. Says which of the two it came to.
 */
export function startAgain(world: LocalWorld): 'edit' | 'opening' {
  const { timeline, generation } = world.destination;
  const { depth, start } = timeline.latest;
  if (depth === 0 || generation > start) {
    world.apply({ type: 'goTo', generation: start });
    return depth === 0 ? 'opening' : 'edit';
  }
  const opening = { timeline: Timeline.of(world.opening()), generation: timeline.start };
  world.amend([amendmentBetween(timeline, opening)]);
  return 'opening';
}
