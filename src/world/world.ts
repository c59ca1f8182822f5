import type { Point, State } from '../core/cells/cell.ts';
import type { Cells } from '../core/cells/cells.ts';
import type { Emitter } from '../core/emitter.ts';
import type { Box } from '../core/geometry/box.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import type { SampleRegion, Samples } from '../engines/engine.ts';
import type { Capabilities } from './capabilities.ts';
import type { Command } from './commands.ts';
import type { EngineStatus } from './engine-holder.ts';
import type { Pace } from './pace.ts';
import type { Seek } from './playback.ts';
import type { RunLimits } from './run-limits.ts';
import type { TimelineSummary } from './timeline/timeline.ts';

/** What the interface shows of a world. It is posted with every frame, so it stays small. */
export interface WorldStatus extends Pace {
  readonly name?: string;
  /** Its comments have commands for LifeViewer. */
  readonly scripted?: boolean;
  /** The rule's notation, to show. */
  readonly rule: string;
  readonly topology: Rulestring['topology'];
  readonly generation: bigint;
  readonly population: bigint;
  /** Goes up whenever anyone edits this world, or undoes an edit. Time alone leaves it as it is. */
  readonly edition: number;
  readonly running: boolean;
  /** Running, but waiting for an edit to be finished. */
  readonly held: boolean;
  /** The generations a second that the present zoom makes of the speed. */
  readonly zoomedSpeed?: number;
  /** From the earliest generation that is kept, to the furthest that was reached. */
  readonly timeline: {
    readonly start: bigint;
    readonly end: bigint;
    readonly seek?: Seek;
    /** See `World.replayTo`. */
    readonly replayTo?: bigint;
  };
  readonly capabilities: Capabilities;
  readonly storedOn: 'device' | 'server';
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly engine: EngineStatus;
}

export interface Change {
  /** `edit`: someone changed the cells or the rule. `advance`: time did. `status`: neither. */
  readonly cause: 'edit' | 'advance' | 'status';
}

/** Cells, their rule and their clock: the model. Commands go in; status and samples come out. */
export interface World extends Rulestring {
  readonly changes: Emitter<Change>;
  readonly generation: bigint;
  readonly capabilities: Capabilities;
  /** Where cells have colours of their own: that of a cell drawn now, as one of `Samples.colours`. */
  readonly ownColour?: number;
  /** What its engine's memory has grown to, if it has one. */
  readonly engineBytes?: number;
  /** While it goes over its past to reach a generation, as after Undo: that generation. */
  readonly replayTo?: bigint;

  status(): WorldStatus;
  pattern(): Pattern;
  timelineSummary(): TimelineSummary;
  bounds(): Box;
  stateAt(point: Point): State;
  sample(region: SampleRegion): Samples;
  /** Parts of `pattern`, from a world that may be too large to give all of that at once. */
  description?(): Description;
  cellsIn?(box: Box): Cells;
  /** Works on `pattern` for a while, and says whether that will now answer at once. */
  prepareToSave?(budgetMs: number): boolean;
  /** Lets the timeline share those packed cells, so that a vast world's are not held twice. */
  keepKeyframe?(): void;

  /** A command that throws a `PetriError` leaves the world as it was. */
  apply(command: Command): void;
  /** Stops for a look, and afterwards runs on if it ran before. A shared clock just runs on. */
  holdStill(still: boolean): void;

  /** It is being shown at so many pixels a cell. A shared clock follows nobody's zoom. */
  shownAt?(scale: number): void;

  /** The pattern that its timeline starts from. A room has none, and takes no limits. */
  opening?(): Pattern;
  limitRun?(limits: RunLimits): void;
  /** Milliseconds until there is work for `work`; `Infinity` while the world rests. */
  idleFor(): number;
  /** Advances as far as the clock allows, within about `budgetMs`. */
  work(budgetMs: number): void;
  /** Another world has taken its place. */
  leave(): void;
}
