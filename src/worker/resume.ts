import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import type { Shelf, Ticket } from '../storage/shelf.ts';
import { welcomePattern } from '../world/welcome.ts';
import type { World } from '../world/world.ts';
import { unreadableTrouble } from './troubles.ts';

export interface Resumed {
  readonly world: World;
  readonly ticket?: Ticket;
  readonly view?: View;
}

/** Opens the world asked for, else the latest that can be read, else the welcome pattern. */
export async function resume(
  shelf: Shelf,
  wanted: string | undefined,
  createWorld: (pattern: Pattern) => Promise<World>,
  report: (trouble: string) => void,
): Promise<Resumed> {
  // If storage is refused, the first save says so.
  const ids = await shelf.ids().catch((): string[] => []);
  for (const id of new Set(wanted && ids.includes(wanted) ? [wanted, ...ids] : ids)) {
    try {
      const { pattern, ticket, view } = await shelf.load(id);
      return { world: await createWorld(pattern), ticket, view };
    } catch (error) {
      if (!(error instanceof PetriError || error instanceof DOMException)) throw error;
      report(unreadableTrouble(error));
    }
  }
  return { world: await createWorld(welcomePattern()) };
}
