import { ALIVE, type Point, type State } from '../core/cells/cell.ts';
import type { Cells } from '../core/cells/cells.ts';
import type { Box } from '../core/geometry/box.ts';
import { isOnBoard } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import type { Touch } from './commands.ts';
import type { Playback } from './playback.ts';
import { boardAfter, shiftOnto } from './reshape-plan.ts';
import type { TimeMachine } from './timeline/time-machine.ts';
import type { Moment } from './timeline/timeline.ts';
import { stateAfterTouch } from './touch.ts';
import type { UndoHistory } from './undo-history.ts';

/** A lone cell dies in one generation, so time waits this long for the next touch. */
export const HOLD_AFTER_EDIT_MS = 1000;

interface Stroke {
  readonly before: Moment;
  /** Where a replay that it has cut short was to end. */
  readonly replayTo?: bigint;
  readonly state: State;
}

/** Makes the user's changes to a local world, each as one step of undo. */
export class Editor {
  private stroke?: Stroke;

  constructor(
    private readonly machine: TimeMachine,
    private readonly playback: Playback,
    private readonly history: UndoHistory,
  ) {}

  /** Starts a new timeline. */
  begin(pattern: Pattern): void {
    this.undoably(() => this.machine.begin(pattern));
  }

  place(cells: Cells, clear?: Box): void {
    this.undoably(() => this.machine.edit({ type: 'place', cells, clear }));
    this.playback.clock.hold(HOLD_AFTER_EDIT_MS);
  }

  reshape(to: Partial<Rulestring>): void {
    const [rule, topology] = [to.rule, boardAfter(to, this.machine.engine)];
    const shift = topology && shiftOnto(topology, this.machine.engine.pattern());
    this.undoably(() => this.machine.edit({ type: 'reshape', rule, topology, shift }));
  }

  undoOrRedo(way: 'undo' | 'redo'): void {
    const { machine, playback } = this;
    this.history.undoOrRedo(way, playback.destination, (to) => {
      // So that the way back needs no replay.
      if (!machine.differsByDrawing(to)) machine.keepKeyframeIfQuick();
      playback.goTo(to);
    });
  }

  extendStroke(points: readonly Point[], { state = ALIVE, seen }: Touch): void {
    const { engine } = this.machine;
    const onBoard = points.filter((point) => isOnBoard(engine.topology, point));
    if (!onBoard[0]) return;
    const found = this.playback.clock.running ? seen : undefined;
    const stroke = this.stroke ?? {
      before: this.machine.present,
      replayTo: this.playback.replayTo,
      state: stateAfterTouch(found ?? engine.stateAt(onBoard[0]), state, engine.rule),
    };
    const cells = onBoard.map(({ x, y }) => ({ x, y, state: stroke.state }));
    this.machine.edit({ type: 'draw', cells });
    this.stroke = stroke;
    this.playback.halt();
    this.playback.clock.hold(Infinity);
  }

  /** Takes the latest edit for a stroke that is still under way, so that it goes on as it began. */
  resumeStroke(): void {
    const { present, timeline } = this.machine;
    const { cause } = timeline.latest;
    if (!('edit' in cause) || cause.edit.type !== 'draw') return;
    this.stroke ??= { before: present, state: cause.edit.cells[0]!.state };
  }

  endStroke(): void {
    if (!this.stroke) return;
    const { before, replayTo = before.generation } = this.stroke;
    this.record({ ...before, generation: replayTo });
    this.stroke = undefined;
    this.playback.clock.hold(HOLD_AFTER_EDIT_MS);
  }

  cancelStroke(): void {
    if (!this.stroke) return;
    this.machine.approach(this.stroke.before);
    this.machine.advance(this.stroke.before.generation, Infinity);
    this.playback.seekTo(this.stroke.replayTo);
    this.stroke = undefined;
    this.playback.clock.hold(0);
  }

  private undoably(change: () => void): void {
    const before = this.playback.standing;
    change();
    this.playback.halt();
    this.record(before);
  }

  private record(before: Moment): void {
    const { history, machine } = this;
    // Down to half, so that the next edit does not have to merge again.
    if (history.isOverfull(machine.present)) machine.mergeOldEdits(history.editBudget / 2);
    history.record(before, machine.present);
  }
}
