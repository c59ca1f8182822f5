import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import { noteGarbage } from '../core/garbage.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { fitsTiles, type EnginesFor } from '../engines/engines.ts';
import type { Autosave } from '../storage/autosave.ts';
import { newId } from '../storage/revision.ts';
import type { Contents } from '../storage/world-format.ts';
import { nameOfCopy, WorldStore, type LoadedWorld } from '../storage/world-store.ts';
import { LocalWorld } from '../world/local-world.ts';
import { rulesOfPast } from '../world/rules-used.ts';
import { DEFAULT_SPEED, type Pace } from '../world/pace.ts';
import { HISTORY_BUDGET, UndoHistory } from '../world/undo-history.ts';
import type { FrameLoop } from './frame-loop.ts';
import { historyBytes, withRoomForSaves } from './memory-budget.ts';
import { OpenWorld } from './open-world.ts';
import {
  COPIED_PROBLEM,
  PAST_LOST_PROBLEM,
  storageProblem,
  unreadableProblem,
} from './problems.ts';
import type { AppEmit } from './protocol.ts';

/** Which of the user's own worlds is open. Each has a history and a save of its own. */
export class WorldSession {
  readonly store = new WorldStore();
  /** Worlds that were left while storage failed. They wait here until they can be saved. */
  readonly unsaved = new Set<OpenWorld>();
  current!: OpenWorld;
  /** For a world that has no pace of its own: the last that the user chose for one of theirs. */
  private usualPace: Pace = { speed: DEFAULT_SPEED };

  constructor(
    private readonly frameLoop: FrameLoop,
    readonly enginesFor: EnginesFor,
    readonly emit: AppEmit,
  ) {}

  get world(): LocalWorld {
    return this.current.world;
  }

  get autosave(): Autosave {
    return this.current.autosave;
  }

  get id(): string {
    return this.current.id;
  }

  /** It is not while the user is in a room. */
  get isShown(): boolean {
    return this.frameLoop.world === this.world;
  }

  /** Takes the world asked for, else the latest that can be read, else an empty one. */
  async resume(wanted?: string, { kept = true } = {}): Promise<{ view?: View }> {
    // If storage is refused, the first save says so.
    const ids = await this.store.ids().catch((): string[] => []);
    for (const id of new Set(wanted && ids.includes(wanted) ? [wanted, ...ids] : ids)) {
      try {
        const saved = await this.store.load(id);
        this.makeCurrent(await this.create(saved));
        return { view: saved.view };
      } catch (error) {
        if (!(error instanceof PetriError || error instanceof DOMException)) throw error;
        this.emit('problem', unreadableProblem(error));
      }
    }
    await this.beginEmpty({ kept });
    return {};
  }

  async beginEmpty(options: { kept: boolean }): Promise<void> {
    this.makeCurrent(await this.create({ pattern: createPattern() }, options));
  }

  /** Shows a pattern as a new world, and offers the page a way back to the one before. */
  async open(pattern: Pattern, pace?: Pace, { kept = true } = {}): Promise<void> {
    const { current: previous, isShown } = this;
    const saved = await this.switchTo(await this.create({ pattern, pace }, { kept }));
    if (!saved || !isShown || !previous.isKept) return;
    this.emit('left', { id: previous.id, name: previous.name, saved });
  }

  /** Shows one of My worlds. */
  async reopen(id: string): Promise<{ view?: View }> {
    const inMemory = this.inMemory().find((open) => open.id === id);
    if (inMemory) {
      await this.switchTo(inMemory);
      return { view: inMemory.autosave.view };
    }
    const saved = await this.store.load(id);
    // Its engine will need room beside that of the open world.
    noteGarbage(this.world.engineBytes);
    await this.switchTo(await this.create(saved));
    return { view: saved.view };
  }

  /** Shows the open world, in place of a room or of the one before it. */
  show(): void {
    if (!this.isShown) this.frameLoop.show(this.world);
  }

  inMemory(): OpenWorld[] {
    return [this.current, ...this.unsaved];
  }

  /** Saves every world in memory, and says whether all of them are safe. */
  async save(): Promise<boolean> {
    const outcomes = this.inMemory().map(async (open) => {
      const saved = await open.autosave.flush();
      if (saved) this.unsaved.delete(open);
      return saved;
    });
    return (await Promise.all(outcomes)).every(Boolean);
  }

  /** Shows a world. Says whether the one that it leaves is safe. */
  async switchTo(next: OpenWorld): Promise<boolean> {
    const previous = this.current;
    if (next === previous) return (this.show(), true);
    await previous.world.stopFor(() => this.save());
    const { safe } = previous.autosave;
    this.makeCurrent(next);
    this.show();
    if (!safe && previous.changedAt) {
      this.unsaved.add(previous);
      this.emit('left', { id: previous.id, name: previous.name, saved: false });
      this.reportRisk();
    }
    // Once the callers, which still hold it, have returned.
    setTimeout(noteGarbage, 0, previous.world.engineBytes);
    return safe;
  }

  makeCurrent(next: OpenWorld): void {
    if (this.current?.isKept) this.usualPace = this.current.chosenPace ?? this.usualPace;
    if (this.current && !next.autosave.pace) next.setPace(this.usualPace);
    // The warning speaks of the open world, and says how to keep that one.
    if (this.current?.autosave.failing) this.emit('ended', 'saving');
    this.unsaved.delete(next);
    this.current = next;
    if (next.autosave.failing) this.warnOfFailure(next.autosave.failure);
    if (next.isKept) this.emit('saved', next.id);
    this.emit('checkpoint', { ...next.checkpoint, open: true });
    next.autosave.hurry();
    this.reportRisk();
  }

  /** One with no `ref` is saved as new: at once if it is `kept`, or else at the user's first edit. */
  async create(saved: Partial<LoadedWorld> & Contents, { kept = true } = {}): Promise<OpenWorld> {
    const { pattern, recording, ref = { id: newId() }, title, pastLost } = saved;
    const rules = [pattern.rule, ...(recording ? rulesOfPast(recording) : [])];
    // Any command loads HashLife, so a small world that is only looked at need not wait for it.
    const hashLife = kept || !fitsTiles(pattern);
    const createEngine = await this.enginesFor(rules, { hashLife });
    const world = new LocalWorld(
      pattern,
      saved.ref ? withRoomForSaves(createEngine) : createEngine,
      undefined,
      new UndoHistory(Math.min(HISTORY_BUDGET, historyBytes())),
    );
    if (recording) world.recall(recording);
    if (pastLost) this.emit('problem', PAST_LOST_PROBLEM);
    if (title) world.apply({ type: 'rename', name: title });

    const open: OpenWorld = new OpenWorld(world, this.store, ref, {
      saved: (copied) => {
        this.emit('checkpoint', { ...open.checkpoint, open: open === this.current });
        if (open === this.current) this.emit('ended', 'saving');
        this.reportRisk();
        if (!copied) return;
        world.apply({ type: 'rename', name: nameOfCopy(open.name) });
        if (open === this.current) this.emit('saved', open.id);
        this.emit('problem', COPIED_PROBLEM);
      },
      kept: () => this.emit('saved', open.id),
      failed: (error) => {
        if (open === this.current) this.warnOfFailure(error);
        this.reportRisk();
      },
    });
    open.autosave.enabled = kept;
    if (saved.pace) open.setPace(saved.pace);
    return open;
  }

  reportRisk(): void {
    // The journals' worlds are saved before any is open.
    if (!this.current) return;
    const isAtRisk = this.inMemory().some((open) => open.autosave.failing && open.changedAt);
    this.emit('atRisk', isAtRisk);
  }

  private warnOfFailure(error: unknown): void {
    this.emit('warning', { text: storageProblem(error), cause: 'saving' });
  }
}
