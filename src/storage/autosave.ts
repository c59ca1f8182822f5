import type { View } from '../camera/view.ts';
import type { Pace } from '../world/pace.ts';
import { noteGarbage } from '../core/garbage.ts';
import type { SaveRef, WorldStore, WorldToSave } from './world-store.ts';

/** How long each kind of change may wait for its save. */
const SAVE_DELAYS_MS = { edit: 250, view: 500, advance: 3000 };

/** The journal holds an edit meanwhile, so a large world waits this many times its save's cost. */
const WAIT_PER_COST = 20;

/** By then a running world has let go of the copy that was saved. */
const STEPPED_ON_MS = 100;

export interface AutosaveReports {
  /** `copied`: under a new id, because another tab took the old one. */
  saved(copied: boolean): void;
  /** Told once for a run of failures. */
  failed(error: unknown): void;
}

/** Keeps one world's save up to date, with one write under way at most. */
export class Autosave {
  view?: View;
  pace?: Pace;
  /** While this is off, nothing is written, and nothing counts as at risk. */
  enabled = true;
  private unsaved: boolean;
  private advanced = false;
  private costMs = 0;
  /** The last write failed. */
  failing = false;
  /** Why, if it did. */
  failure: unknown;
  private timer?: ReturnType<typeof setTimeout>;
  private dueAt = Infinity;
  private writing = Promise.resolve(true);

  constructor(
    private readonly store: Pick<WorldStore, 'save' | 'saveView'>,
    /** Gives nothing while it is still at work on them, and is then asked again. */
    private readonly contents: () => WorldToSave | undefined,
    private readonly reports: AutosaveReports,
    public ref: SaveRef,
  ) {
    this.unsaved = ref.revision === undefined;
  }

  /** Whether the last save worked, and nothing has changed since. */
  get safe(): boolean {
    return !this.unsaved || !this.enabled;
  }

  worldChanged(cause: 'edit' | 'advance'): void {
    this.unsaved = true;
    this.advanced ||= cause === 'advance';
    const waitMs = Math.min(this.costMs * WAIT_PER_COST, SAVE_DELAYS_MS.advance);
    this.saveWithin(Math.max(SAVE_DELAYS_MS[cause], waitMs));
  }

  viewChanged(view: View): void {
    this.view = view;
    this.saveWithin(SAVE_DELAYS_MS.view, true);
  }

  paceChanged(pace: Pace): void {
    this.pace = pace;
    this.saveWithin(SAVE_DELAYS_MS.view, true);
  }

  cameToRest(): void {
    if (this.advanced) this.saveWithin(SAVE_DELAYS_MS.edit);
  }

  /** For what no journal can stand in for. */
  hurry(): void {
    if (this.unsaved) this.saveWithin(0);
  }

  /** Saves now, and says whether everything is safe. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.dueAt = Infinity;
    return (this.writing = this.writing.then(() => this.write()));
  }

  /** @param joinsWaitingSave rides along with a save that is already waiting. */
  private saveWithin(ms: number, joinsWaitingSave = false): void {
    const dueAt = Date.now() + ms;
    if (dueAt >= this.dueAt || (joinsWaitingSave && this.dueAt < Infinity)) return;
    clearTimeout(this.timer);
    this.dueAt = dueAt;
    this.timer = setTimeout(() => void this.flush(), ms);
  }

  private async write(): Promise<boolean> {
    if (!this.enabled) return true;
    try {
      if (this.unsaved) await this.writeWorld();
      if (this.view) await this.store.saveView(this.ref.id, this.view, this.pace);
      this.failing = false;
    } catch (error) {
      this.unsaved = true;
      const isNews = !this.failing;
      [this.failing, this.failure] = [true, error];
      if (isNews) this.reports.failed(error);
    }
    return !this.failing;
  }

  private async writeWorld(): Promise<void> {
    const { id } = this.ref;
    const began = performance.now();
    let contents = this.contents();
    // The copy that the last save made is still about, and this one is to take its room.
    const isLarge = !contents;
    if (isLarge) noteGarbage();
    for (; !contents; contents = this.contents()) await new Promise((next) => setTimeout(next));
    this.unsaved = this.advanced = false;
    const saving = this.store.save(contents, this.ref);
    this.costMs = performance.now() - began;
    this.ref = await saving;
    if (isLarge) setTimeout(noteGarbage, STEPPED_ON_MS);
    this.failing = false;
    this.reports.saved(this.ref.id !== id);
  }
}
