import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { Autosave, type AutosaveReports } from '../storage/autosave.ts';
import { Shelf, type Contents, type SavedWorld, type Ticket } from '../storage/shelf.ts';
import { LocalWorld } from '../world/local-world.ts';
import type { Nameplate } from '../world/timeline/timeline.ts';
import type { Emit } from './protocol.ts';
import type { Stage } from './stage.ts';
import { COPIED_TROUBLE, storageTrouble, unreadableTrouble } from './troubles.ts';

interface Save {
  readonly autosave: Autosave;
  /** Absent until the world has been written. */
  id?: string;
}

/** The user's own open world, and its save. */
export class Home {
  readonly shelf = new Shelf();
  world!: LocalWorld;
  private save!: Save;
  private readonly saves = new WeakMap<Nameplate, Save>();

  constructor(
    private readonly stage: Stage,
    readonly engines: Promise<CreateEngine>,
    private readonly emit: Emit,
  ) {}

  get autosave(): Autosave {
    return this.save.autosave;
  }

  get id(): string | undefined {
    return this.save.id;
  }

  /** It is not while the user is in a room. */
  get onStage(): boolean {
    return this.stage.world === this.world;
  }

  /** Takes the world asked for, else the latest that can be read, else `otherwise`. */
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

  /** Makes a world the open one, with a history of its own. One with no ticket is saved as new. */
  async enter(saved: Partial<SavedWorld> & Contents): Promise<{ view?: View }> {
    const { pattern, source, ticket, title, view } = saved;
    const world = new LocalWorld(pattern, await this.engines);
    if (source) world.recall(source);
    if (title) world.apply({ type: 'rename', name: title });

    this.world = world;
    this.turnTo(this.newSave(ticket));
    world.changes.subscribe(({ cause }) => {
      // Open moves on to another save, and undoing it goes back to the one before.
      const save = this.saves.get(world.nameplate) ?? this.newSave();
      if (save !== this.save) this.turnTo(save);
      if (cause !== 'status') save.autosave.worldChanged(cause);
      if (world.idleFor() === Infinity) save.autosave.hurry();
    });
    return { view };
  }

  /** Shows another pattern, undoably, and leaves the present world's save as it is. */
  async open(pattern: Pattern): Promise<void> {
    await this.autosave.flush();
    this.world.apply({ type: 'replace', pattern });
    this.show();
  }

  /** Puts the open world on stage, in place of a room or of the one before it. */
  show(): void {
    if (!this.onStage) this.stage.show(this.world);
  }

  private turnTo(save: Save): void {
    this.save = save;
    if (save.id) this.emit('saved', save.id);
  }

  private newSave(ticket?: Ticket): Save {
    const { world, emit } = this;
    const { nameplate } = world;
    const contents = (): Contents | undefined =>
      world.nameplate === nameplate
        ? { pattern: world.pattern(), source: world.source() }
        : undefined;
    const reports: AutosaveReports = {
      moved: (id, copied) => {
        save.id = id;
        if (save === this.save) emit('saved', id);
        if (copied) emit('trouble', COPIED_TROUBLE);
      },
      failed: (error) => emit('trouble', storageTrouble(error)),
    };
    const save: Save = {
      id: ticket?.id,
      autosave: new Autosave(this.shelf, contents, reports, ticket),
    };
    this.saves.set(nameplate, save);
    return save;
  }
}
