import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { Autosave } from '../storage/autosave.ts';
import { Shelf, type SavedWorld } from '../storage/shelf.ts';
import { LocalWorld } from '../world/local-world.ts';
import type { Emit } from './protocol.ts';
import type { Stage } from './stage.ts';
import { COPIED_TROUBLE, storageTrouble, unreadableTrouble } from './troubles.ts';

/** The user's own open world, and its save. */
export class Home {
  readonly shelf = new Shelf();
  world!: LocalWorld;
  autosave!: Autosave;
  /** Absent until the world has been saved. */
  id?: string;

  constructor(
    private readonly stage: Stage,
    readonly engines: Promise<CreateEngine>,
    private readonly emit: Emit,
  ) {}

  /** Opens the world asked for, else the latest that can be read, else `otherwise`. */
  async resume(wanted: string | undefined, otherwise: Pattern): Promise<{ view?: View }> {
    // If storage is refused, the first save says so.
    const ids = await this.shelf.ids().catch((): string[] => []);
    for (const id of new Set(wanted && ids.includes(wanted) ? [wanted, ...ids] : ids)) {
      try {
        return await this.enter(await this.shelf.load(id));
      } catch (error) {
        if (!(error instanceof PetriError || error instanceof DOMException)) throw error;
        this.emit('trouble', unreadableTrouble(error));
      }
    }
    return this.enter({ pattern: otherwise });
  }

  /** Puts a world on stage, with a history of its own. One with no ticket is saved as new. */
  async enter(saved: Partial<SavedWorld> & { pattern: Pattern }): Promise<{ view?: View }> {
    const { pattern, ticket, title, view } = saved;
    const world = new LocalWorld(pattern, await this.engines);
    if (title) world.apply({ type: 'rename', name: title });

    const reports = {
      moved: (id: string, copied: boolean) => this.world === world && this.moveTo(id, copied),
      failed: (error: unknown) => this.emit('trouble', storageTrouble(error)),
    };
    const autosave = new Autosave(this.shelf, () => world.pattern(), reports, ticket);
    world.changes.subscribe(({ cause }) => {
      if (cause !== 'status') autosave.worldChanged(cause);
      if (world.idleFor() === Infinity) autosave.hurry();
    });

    Object.assign(this, { world, autosave, id: undefined });
    if (ticket) this.moveTo(ticket.id, false);
    this.stage.show(world);
    return { view };
  }

  /** Shows another pattern, undoably, and leaves the present world's save as it is. */
  async open(pattern: Pattern): Promise<void> {
    await this.autosave.flush();
    this.world.apply({ type: 'replace', pattern });
    if (this.stage.world !== this.world) this.stage.show(this.world);
    this.autosave.branch();
  }

  private moveTo(id: string, copied: boolean): void {
    this.id = id;
    this.emit('saved', id);
    if (copied) this.emit('trouble', COPIED_TROUBLE);
  }
}
