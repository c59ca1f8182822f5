import { ALIVE, DEAD, type Point, type State } from '../core/cell.ts';
import type { Pattern } from '../core/pattern.ts';
import { isOnBoard } from '../core/topology.ts';
import type { Culture } from './culture.ts';
import type { History } from './history.ts';
import type { Itinerary } from './itinerary.ts';
import type { Edit } from './timeline/era.ts';
import type { TimeMachine } from './timeline/time-machine.ts';
import type { Moment, Nameplate } from './timeline/timeline.ts';
import type { Change } from './world.ts';

/** A lone cell dies in one generation, so time waits this long for the next touch. */
export const HOLD_AFTER_EDIT_MS = 1000;

/** Makes the user's changes to a local world, each as one step of undo. */
export class Editor {
  private stroke?: { readonly before: Moment; readonly state: State };

  constructor(
    private readonly culture: Culture,
    private readonly machine: TimeMachine,
    private readonly itinerary: Itinerary,
    private readonly history: History,
  ) {}

  /** Starts a new timeline: of the world that `nameplate` names, or else of another. */
  begin(pattern: Pattern, nameplate?: Nameplate): 'edit' {
    return this.undoably(() => this.machine.begin(pattern, nameplate));
  }

  edit(edit: Edit): 'edit' {
    return this.undoably(() => this.machine.edit(edit));
  }

  travel(way: 'undo' | 'redo'): 'edit' {
    const { itinerary } = this;
    // So that the way back needs no replay.
    this.machine.keepKeyframe();
    this.history.travel(way, itinerary.destination, (to) => itinerary.goTo(to));
    return 'edit';
  }

  extendStroke(points: readonly Point[]): Change['cause'] {
    const { engine } = this.culture;
    const onBoard = points.filter((point) => isOnBoard(engine.topology, point));
    if (!onBoard[0]) return 'status';
    const stroke = this.stroke ?? {
      before: this.machine.present,
      state: engine.stateAt(onBoard[0]) === ALIVE ? DEAD : ALIVE,
    };
    this.machine.edit({ cells: onBoard.map(({ x, y }) => ({ x, y, state: stroke.state })) });
    this.stroke = stroke;
    this.itinerary.halt();
    this.itinerary.clock.hold(Infinity);
    return 'edit';
  }

  endStroke(): Change['cause'] {
    if (!this.stroke) return 'status';
    this.record(this.stroke.before);
    this.stroke = undefined;
    this.itinerary.clock.hold(HOLD_AFTER_EDIT_MS);
    return 'edit';
  }

  cancelStroke(): Change['cause'] {
    if (!this.stroke) return 'status';
    this.machine.approach(this.stroke.before);
    this.machine.advance(this.stroke.before.generation, Infinity);
    this.stroke = undefined;
    this.itinerary.clock.hold(0);
    return 'edit';
  }

  private undoably(change: () => void): 'edit' {
    const before = this.machine.present;
    change();
    this.itinerary.halt();
    this.record(before);
    return 'edit';
  }

  private record(before: Moment): void {
    const { history, machine } = this;
    if (history.isOverfull(machine.present)) {
      const { description, nameplate } = machine.timeline;
      machine.begin({ ...this.culture.pattern(), ...description }, nameplate);
    }
    history.record(before, machine.present);
  }
}
