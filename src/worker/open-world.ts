import { Autosave, type AutosaveReports } from '../storage/autosave.ts';
import type { Checkpoint } from '../storage/journal-schema.ts';
import { newId } from '../storage/revision.ts';
import { encodePackedFrame, encodeView } from '../storage/save-format.ts';
import { encodeAmendment } from '../storage/timeline-format.ts';
import { encodeContents, type Contents, type PortableWorld } from '../storage/world-format.ts';
import type { SaveRef, WorldStore, WorldToSave } from '../storage/world-store.ts';
import { isStep, type Command } from '../world/commands.ts';
import type { LocalWorld } from '../world/local-world.ts';
import type { Pace } from '../world/pace.ts';
import { bytesOfAmendment } from '../world/timeline/recording.ts';
import { amendmentBetween, type Timeline } from '../world/timeline/timeline.ts';
import type { TimelineChange } from './protocol.ts';

/** In bytes. The page writes its journal anew for each edit, so it must stay small. */
const LARGEST_AMENDMENT = 256_000;

/** A large world is packed for its save this long at a time. */
const SAVE_SLICE_MS = 20;

/** These only move about among the changes that were made before. */
const RETRACING: readonly Command['type'][] = ['undo', 'redo'];

interface OpenWorldReports extends AutosaveReports {
  /** It was only being looked at, and is one of My worlds from now on. */
  kept(): void;
}

/** One of the user's worlds while it is in memory, and the autosave that follows it. */
export class OpenWorld {
  readonly autosave: Autosave;
  /** When it was made, or last edited or run; absent while it is as its save had it. */
  changedAt?: number;
  /** The pace that the user last set here, if they have. */
  chosenPace?: Pace;
  private revision = { writer: newId(), count: 0, through: 0 };
  /** Until the first save: the timeline that it began with, from which the journal goes on. */
  private first?: Timeline;
  /** A scene may change a world that is only looked at, and the journal hears nothing of that. */
  private isJournalled = false;

  constructor(
    readonly world: LocalWorld,
    store: WorldStore,
    ref: SaveRef,
    private readonly reports: OpenWorldReports,
  ) {
    if (ref.revision === undefined) {
      this.changedAt = Date.now();
      this.first = world.destination.timeline;
    }
    const saved = (copied: boolean): void => {
      this.first = undefined;
      reports.saved(copied);
    };
    this.autosave = new Autosave(store, () => this.nextWrite(), { ...reports, saved }, ref);
    world.changes.subscribe(({ cause }) => {
      if (cause !== 'status') {
        this.changedAt = Date.now();
        this.autosave.worldChanged(cause);
      }
      if (world.idleFor() === Infinity) this.autosave.cameToRest();
    });
  }

  get id(): string {
    return this.autosave.ref.id;
  }

  get name(): string | undefined {
    return this.world.status().name;
  }

  /** One that is not is only being looked at: nothing is saved until the user edits or keeps it. */
  get isKept(): boolean {
    return this.autosave.enabled;
  }

  get checkpoint(): Checkpoint {
    const frame = this.first && { ...this.first.recording().opening, ...this.first.description };
    const fits = frame && frame.tree.byteLength <= LARGEST_AMENDMENT;
    const opening = fits ? encodePackedFrame(frame) : undefined;
    return { ...this.autosave.ref, writer: this.revision.writer, opening };
  }

  /** Where in its timeline the world is, as a journal notes it. */
  position(): TimelineChange {
    return this.changeSince(this.world.destination.timeline);
  }

  /** Carries out the command that has this number in the page's journal. */
  apply(command: Command, number: number): TimelineChange {
    this.revision = { ...this.revision, through: number };
    if (command.type === 'speed') {
      this.setPace(command);
      if (!command.scripted) this.chosenPace = this.world.pace;
      return undefined;
    }
    const { generation } = this.world.destination;
    const outcome = this.outcomeOf(() => this.world.apply(command));
    if (outcome && !RETRACING.includes(command.type)) this.keep();
    if (!this.isKept) return undefined;
    const stepped = isStep(command) && this.world.destination.generation !== generation;
    const change = stepped ? this.position() : outcome;
    this.isJournalled ||= Boolean(change);
    return change;
  }

  keep(): void {
    if (this.isKept) return;
    this.autosave.enabled = true;
    this.autosave.hurry();
    this.reports.kept();
  }

  /** From now on the world has a pace of its own, which is saved with it. */
  setPace(pace: Pace): void {
    this.world.apply({ ...pace, type: 'speed' });
    this.autosave.paceChanged(this.world.pace);
  }

  /** Makes a change to the world, and gives it as a journal notes it. */
  outcomeOf(change: () => void): TimelineChange {
    const { world } = this;
    const { timeline } = world.destination;
    change();
    return world.destination.timeline === timeline ? undefined : this.changeSince(timeline);
  }

  private changeSince(timeline: Timeline): TimelineChange {
    const known = (!this.isJournalled && this.first) || timeline;
    const amendment = amendmentBetween(known, this.world.destination);
    if (bytesOfAmendment(amendment) <= LARGEST_AMENDMENT) return encodeAmendment(amendment);
    this.autosave.hurry();
    return 'too large';
  }

  /** As it would be saved now. */
  portable(): PortableWorld {
    const { id, changedAt = Date.now(), autosave } = this;
    const view = autosave.view && encodeView(autosave.view, autosave.pace);
    return { id, savedAt: changedAt, view, ...encodeContents(this.contents()) };
  }

  private contents(): Contents {
    return { pattern: this.world.pattern(), recording: this.world.recording() };
  }

  private nextWrite(): WorldToSave | undefined {
    if (!this.world.prepareToSave(SAVE_SLICE_MS)) return undefined;
    this.revision = { ...this.revision, count: this.revision.count + 1 };
    return { ...this.contents(), revision: this.revision };
  }
}
