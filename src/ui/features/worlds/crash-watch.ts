// A tab that runs out of memory gets no last word. So while a world could be the end of it, the page
// leaves a mark, and takes it away whenever it is closed, reloaded or hidden. A mark that is found
// later, and whose lock no page holds, was left by a crash.

import { newId } from '../../../storage/revision.ts';
import type { WorldStatus } from '../../../world/world.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { forget, keysIn, remember } from '../../shared/web-storage.ts';

export const MARK_VERSION = 1;
const KEY_PREFIX = 'petri.at-risk.';

/** No fewer cells can fill much memory on tiles. */
const MANY_CELLS = 100_000n;

/** Plain HTTP has no locks to tell a crash from another tab, so there a tab sees only its own marks. */
export const MARKS = navigator.locks ? 'localStorage' : 'sessionStorage';

export class CrashWatch {
  private readonly key = KEY_PREFIX + newId();
  private world?: string;
  private opening = false;
  private large = false;
  private leaving = false;
  private mark?: string;
  private unlock?: () => void;

  constructor({ bridge }: AppBoard) {
    const change = (how: () => unknown): void => (how(), this.update());
    bridge.on('checkpoint', ({ id, open }) => open && change(() => (this.world = id)));
    bridge.on('status', (status) => change(() => (this.large = isLarge(status))));
    bridge.on('frame', () => this.opened());
    addEventListener('pagehide', () => change(() => (this.leaving = true)));
    addEventListener('pageshow', () => change(() => (this.leaving = false)));
    document.addEventListener('visibilitychange', () => this.update());
  }

  /** The keys of other pages' marks. */
  others(): string[] {
    return keysIn(MARKS).filter((key) => key.startsWith(KEY_PREFIX) && key !== this.key);
  }

  /** Until its first frame, any world is a risk: its size is not known yet. */
  opens(world?: string): void {
    [this.world, this.opening] = [world, true];
    this.update();
  }

  opened(): void {
    this.opening = false;
    this.update();
  }

  private update(): void {
    const { world, opening } = this;
    const atRisk = (opening || this.large) && !this.leaving && !document.hidden;
    const mark = atRisk ? JSON.stringify({ version: MARK_VERSION, world, opening }) : undefined;
    if (mark === this.mark) return;
    this.mark = mark;
    if (mark) {
      remember(MARKS, this.key, mark);
      this.unlock ??= lock(this.key);
    } else {
      forget(MARKS, this.key);
      // A page that holds a lock is never put to sleep.
      this.unlock?.();
      this.unlock = undefined;
    }
  }
}

function isLarge({ storedOn, population, engine, running, timeline }: WorldStatus): boolean {
  const fillsTable = engine.name === 'hashlife' && (running || Boolean(timeline.seek));
  return storedOn === 'device' && (population >= MANY_CELLS || fillsTable);
}

function lock(name: string): () => void {
  let unlock!: () => void;
  const unlocked = new Promise<void>((resolve) => (unlock = resolve));
  navigator.locks?.request(name, () => unlocked).catch(() => undefined);
  return unlock;
}
