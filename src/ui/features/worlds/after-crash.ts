// What is made of the marks that crash-watch.ts leaves.

import * as v from 'valibot';
import { recordDecoder } from '../../../storage/record-decoder.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { forget, recall } from '../../shared/web-storage.ts';
import { MARK_VERSION, MARKS } from './crash-watch.ts';

export const decodeMark = recordDecoder(
  v.object({ world: v.optional(v.string()), opening: v.boolean() }),
  MARK_VERSION,
);

/** Another tab's mark and its lock come and go a moment apart. */
const SETTLING_MS = 200;

/**
 * Comes before a world is opened, and tells the user of any crash that concerns it.
 *
 * @param wanted this tab's own world; otherwise it opens the latest.
 * @returns whether that world must stay closed, as merely opening it ended the tab.
 */
export async function heedCrashes(
  app: ModeContext,
  keys: readonly string[],
  wanted?: string,
): Promise<boolean> {
  let staysClosed = false;
  for (const key of await ofCrashes(keys)) {
    const mark = decodeMark(recall(MARKS, key));
    if (!mark || (wanted && wanted !== mark.world)) continue;
    if (mark.opening) keepClosed(app, key);
    else warnIfOpened(app, key, mark.world);
    staysClosed ||= mark.opening;
  }
  return staysClosed;
}

async function ofCrashes(keys: readonly string[]): Promise<readonly string[]> {
  if (!navigator.locks) {
    // A tab that is duplicated hands its marks on.
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (arrival?.type === 'reload') return keys;
    for (const key of keys) forget(MARKS, key);
    return [];
  }
  const unheld = async (some: readonly string[]): Promise<string[]> => {
    const { held = [] } = await navigator.locks.query();
    return some.filter((key) => !held.some(({ name }) => name === key));
  };
  const suspect = await unheld(keys);
  if (suspect.length > 0) await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  return unheld(suspect);
}

function warnIfOpened({ board, notices, sheet }: ModeContext, key: string, world?: string): void {
  forget(MARKS, key);
  let opened: string | undefined;
  const endings = [
    board.bridge.on('checkpoint', ({ id, open }) => open && (opened = id)),
    // Not before, as showing a world ends what was said about the last one.
    board.bridge.on('switched', () => {
      for (const end of endings) end();
      if (opened !== world) return;
      // It may have been saved during a replay, which would go on.
      void board.apply({ type: 'pause' });
      notices.warn(
        'Petri stopped suddenly with this world open, perhaps for lack of memory. It is paused: rewind it, or go on with another.',
        { label: 'New world', run: () => sheet.open('newWorld') },
        'world',
      );
    }),
  ];
}

/** The mark stays until another world takes that one's place, or the next start would open it. */
function keepClosed({ board, notices }: ModeContext, key: string): void {
  const text =
    'Petri stopped suddenly while it opened your last world, perhaps for lack of memory. It is safe in My worlds.';
  notices.warn(text, { label: 'Try again', run: () => (forget(MARKS, key), location.reload()) });
  const stop = board.bridge.on('saved', () => {
    stop();
    forget(MARKS, key);
    for (const notice of notices.shown.value) if (notice.text === text) notices.dismiss(notice);
  });
}
