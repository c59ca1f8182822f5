import { max } from '../core/bigints.ts';
import { liveRuleOf } from '../core/rules/rule.ts';
import type { Emit } from '../rpc/serve.ts';
import type { Change, World } from '../world/world.ts';
import type { BoardEvents } from './board/protocol.ts';

/** A larger world is analysed only on request. */
const MOST_CELLS_WATCHED = 100_000n;

/**
 * Tells the page from which cells a world runs on unedited, so that an analysis worker can run ahead of
 * it. They are copied once after a run of edits, when time next moves.
 */
export function originReporter(
  world: World,
  emit: Emit<BoardEvents>,
): (cause: Change['cause']) => void {
  let reported = false;
  let lastEdit: bigint | undefined;
  emit('origin', undefined);

  return (cause) => {
    if (cause === 'edit') {
      if (reported) emit('origin', undefined);
      [reported, lastEdit] = [false, undefined];
    }
    if (reported || !world.capabilities.seek || world.idleFor() === Infinity) return;
    // A world that was wound back has edits still to come.
    lastEdit ??= world.timelineSummary().edits.reduce(max, 0n);
    if (world.generation < lastEdit) return;
    reported = true;
    const watched =
      liveRuleOf(world.rule).kind === 'life-like' &&
      world.status().population <= MOST_CELLS_WATCHED;
    if (watched) emit('origin', world.pattern());
  };
}
