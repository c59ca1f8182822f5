import { Autosave, type AutosaveReports } from '../storage/autosave.ts';
import type { Shelf, Ticket } from '../storage/shelf.ts';
import type { LocalWorld } from '../world/local-world.ts';

/** One of the user's worlds while it is in memory, and the autosave that follows it. */
export class OpenWorld {
  readonly autosave: Autosave;
  /** When it was last edited or run; absent while it is as it was opened. */
  changedAt?: number;

  constructor(
    readonly world: LocalWorld,
    shelf: Shelf,
    ticket: Ticket,
    reports: AutosaveReports,
  ) {
    const contents = () => ({ pattern: world.pattern(), source: world.source() });
    this.autosave = new Autosave(shelf, contents, reports, ticket);
    world.changes.subscribe(({ cause }) => {
      if (cause !== 'status') {
        this.changedAt = Date.now();
        this.autosave.worldChanged(cause);
      }
      if (world.idleFor() === Infinity) this.autosave.hurry();
    });
  }

  get id(): string {
    return this.autosave.ticket.id;
  }

  get name(): string | undefined {
    return this.world.status().name;
  }
}
