import type { Point, State } from '../core/cells/cell.ts';
import type { Cells } from '../core/cells/cells.ts';
import { Emitter } from '../core/emitter.ts';
import type { Box } from '../core/geometry/box.ts';
import type { Topology } from '../core/geometry/topology.ts';
import { hasScript, type Description, type Pattern } from '../core/pattern.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { SampleRegion, Samples } from '../engines/engine.ts';
import type { CreateEngine } from '../engines/engines.ts';
import type { Capabilities } from './capabilities.ts';
import type { Command } from './commands.ts';
import { Editor } from './editor.ts';
import { paceOf, type Pace } from './pace.ts';
import { Playback } from './playback.ts';
import { randomCells, startOver } from './rewrites.ts';
import type { RunLimits } from './run-limits.ts';
import { unpackFrame } from './timeline/packed-frame.ts';
import type { Amendment, Recording } from './timeline/recording.ts';
import { TimeMachine } from './timeline/time-machine.ts';
import type { Moment, TimelineSummary } from './timeline/timeline.ts';
import { UndoHistory } from './undo-history.ts';
import type { Change, World, WorldStatus } from './world.ts';

/** Any other command ends a stroke that is under way. */
const WITHIN_A_STROKE: readonly Command['type'][] = ['stroke', 'cancelStroke', 'speed', 'rename'];

/** How often a world that waits for its save looks whether it can go on. */
const SAVE_POLL_MS = 10;

const CAPABILITIES: Capabilities = {
  controlClock: true,
  topSpeed: Infinity,
  leap: true,
  holdStill: true,
  seek: true,
  undo: true,
  clear: true,
  random: true,
  reshape: true,
  chooseEngine: true,
  draft: false,
};

/** A world that lives on this device alone. */
export class LocalWorld implements World {
  readonly changes = new Emitter<Change>();
  readonly capabilities = CAPABILITIES;
  private readonly machine: TimeMachine;
  private readonly playback: Playback;
  private readonly editor: Editor;
  /** The name that the user gave it. */
  private title?: string;
  private edition = 0;
  private waitsForSave = false;
  private stopped = false;

  constructor(
    pattern: Pattern,
    createEngine: CreateEngine,
    now: () => number = () => performance.now(),
    private readonly history = new UndoHistory(),
  ) {
    this.machine = new TimeMachine(pattern, createEngine, history.keyframes);
    this.playback = new Playback(this.machine, now);
    this.editor = new Editor(this.machine, this.playback, history);
    history.fit(this.machine.present);
  }

  get rule(): Rule {
    return this.machine.engine.rule;
  }

  get topology(): Topology {
    return this.machine.engine.topology;
  }

  get generation(): bigint {
    return this.machine.generation;
  }

  get engineBytes(): number {
    return this.machine.engine.bytes;
  }

  /** Where the world is, or is about to be. */
  get destination(): Moment {
    return this.playback.destination;
  }

  get replayTo(): bigint | undefined {
    return this.playback.replayTo;
  }

  get pace(): Pace {
    return paceOf(this.playback.clock);
  }

  private get name(): string | undefined {
    return this.title ?? this.machine.timeline.description.name;
  }

  status(): WorldStatus {
    const { engine } = this.machine;
    const { clock, seek, replayTo } = this.playback;
    const { start, end } = this.machine.timeline;
    return {
      name: this.name,
      scripted: hasScript(this.machine.timeline.description) || undefined,
      rule: engine.rule.notation,
      topology: engine.topology,
      generation: engine.generation,
      population: this.machine.count(),
      edition: this.edition,
      running: clock.running,
      held: clock.held,
      ...this.pace,
      zoomedSpeed: clock.zoomedSpeed,
      timeline: { start, end, seek, replayTo },
      capabilities: this.capabilities,
      storedOn: 'device',
      canUndo: this.history.past.length > 0,
      canRedo: this.history.future.length > 0,
      engine: engine.status(),
    };
  }

  pattern(): Pattern {
    return { ...this.machine.engine.pattern(), ...this.description() };
  }

  description(): Description {
    return { ...this.machine.timeline.description, name: this.name };
  }

  opening(): Pattern {
    const { timeline } = this.machine;
    return { ...unpackFrame(timeline.recording().opening), ...timeline.description };
  }

  limitRun(limits: RunLimits): void {
    this.playback.limit(limits);
  }

  /**
   * Says whether `pattern` will now answer at once. Until it does, it must be called again, and
   * time stands still.
   */
  prepareToSave(budgetMs: number): boolean {
    // Time goes on if it throws.
    this.waitsForSave = false;
    this.waitsForSave = !this.machine.prepareSnapshot(budgetMs);
    return !this.waitsForSave;
  }

  keepKeyframe(): void {
    this.machine.keepKeyframe();
  }

  /** What a save needs beside `pattern`, for the timeline and undo to outlast it: see `recall`. */
  recording(): Recording {
    const { timeline } = this.machine;
    const undo = this.history.stepsToSave(timeline);
    return { ...timeline.recording(), undo, replayTo: this.replayTo };
  }

  recall(recording: Recording): void {
    this.machine.recall(recording);
    this.history.restore(recording.undo ?? [], this.machine.present);
    this.playback.seekTo(recording.replayTo);
  }

  /**
   * Pauses for a task that saves the world and leaves it. A replay is not given up, but it waits, or
   * the save would be out of date at once.
   */
  async stopFor<T>(task: () => Promise<T>): Promise<T> {
    const { replayTo } = this;
    this.apply({ type: 'pause' });
    this.playback.seekTo(replayTo);
    this.stopped = true;
    try {
      return await task();
    } finally {
      this.stopped = false;
      this.announce('status');
    }
  }

  /** Makes changes again that the save missed, and seeks to where they left the world. */
  amend(amendments: readonly Amendment[]): void {
    if (amendments.length === 0) return;
    let moment = this.destination;
    let wasEdit = false;
    for (const amendment of amendments) {
      const before = moment;
      const onlyAdds = !amendment.opening && amendment.kept === before.timeline.latest.depth;
      const isEdit = !onlyAdds || amendment.edits.length > 0;
      const timeline = isEdit ? before.timeline.amended(amendment) : before.timeline;
      moment = { timeline, generation: amendment.generation };
      // A stroke is many amendments, so those that only add to the timeline share a step of undo.
      if (isEdit && !(wasEdit && onlyAdds)) this.history.record(before, moment);
      wasEdit = isEdit;
    }
    this.playback.goTo(moment);
    this.history.fit(this.machine.present);
    this.announce('edit');
  }

  /** Goes on from other cells, with no past and no pause. Only for a world that has no undo. */
  startFrom(pattern: Pattern): void {
    this.machine.begin(pattern);
    this.playback.halt();
    this.announce('edit');
  }

  resumeStroke(): void {
    this.editor.resumeStroke();
  }

  timelineSummary(): TimelineSummary {
    return this.machine.timeline.summary();
  }

  bounds(): Box {
    return this.machine.engine.bounds();
  }

  stateAt(point: Point): State {
    return this.machine.engine.stateAt(point);
  }

  cellsIn(box: Box): Cells {
    return this.machine.engine.cellsIn(box);
  }

  sample(region: SampleRegion): Samples {
    return this.machine.engine.sample(region);
  }

  apply(command: Command): void {
    const before = this.machine.present;
    if (!WITHIN_A_STROKE.includes(command.type)) this.editor.endStroke();
    this.perform(command);
    this.announce(causeBetween(before, this.machine.present));
  }

  holdStill(still: boolean): void {
    const { playback } = this;
    const { running } = playback.clock;
    if (still) playback.suspend();
    else playback.resume();
    if (playback.clock.running !== running) this.announce('status');
  }

  shownAt(scale: number): void {
    if (this.playback.setScale(scale)) this.announce('status');
  }

  leave(): void {
    this.playback.resume();
  }

  idleFor(): number {
    if (this.stopped) return Infinity;
    return Math.max(this.playback.idleFor(), this.waitsForSave ? SAVE_POLL_MS : 0);
  }

  work(budgetMs: number): void {
    if (this.waitsForSave) return;
    const before = this.generation;
    try {
      this.playback.work(budgetMs);
    } finally {
      // In mid-leap there is nothing new to paint.
      const changed = this.generation !== before || this.idleFor() === Infinity;
      if (changed) this.announce('advance');
    }
  }

  private perform(command: Command): void {
    const { editor, playback } = this;
    switch (command.type) {
      case 'play':
        return playback.clock.start();
      case 'pause':
        return playback.pause();
      case 'step':
        return this.goTo(playback.destination.generation + 1n);
      case 'stepBack':
        return this.goTo(playback.destination.generation - 1n);
      case 'goTo':
        return this.goTo(command.generation);
      case 'speed':
        return playback.setPace(command);
      case 'engine':
        return this.machine.chooseEngine(command.choice);
      case 'rename':
        this.title = command.name;
        return;
      case 'toggle':
        editor.extendStroke([command.at], command);
        return editor.endStroke();
      case 'stroke':
        return editor.extendStroke(command.points, command);
      case 'endStroke':
        return editor.endStroke();
      case 'cancelStroke':
        return editor.cancelStroke();
      case 'place':
        return editor.place(command.cells, command.clear);
      case 'reshape':
        return editor.reshape(command);
      case 'random': {
        const { near, density, seed, symmetry } = command;
        const cells = randomCells(this.topology, near, density, seed, symmetry);
        return editor.begin(startOver(this, cells));
      }
      case 'clear':
        editor.begin(startOver(this));
        return playback.pause();
      case 'undo':
      case 'redo':
        return editor.undoOrRedo(command.type);
    }
  }

  private announce(cause: Change['cause']): void {
    if (cause === 'edit') this.edition++;
    this.changes.emit({ cause });
  }

  private goTo(generation: bigint): void {
    this.playback.goTo({ timeline: this.machine.timeline, generation });
  }
}

/** Each edit starts a timeline of its own, and undo goes back to the one before. */
function causeBetween(before: Moment, after: Moment): Change['cause'] {
  if (after.timeline !== before.timeline) return 'edit';
  return after.generation === before.generation ? 'status' : 'advance';
}
