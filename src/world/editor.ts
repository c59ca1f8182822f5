import type { Box } from '../core/box.ts';
import { ALIVE, DEAD, type Point, type State } from '../core/cell.ts';
import type { Cells } from '../core/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import type { Rulestring } from '../core/rule-notation.ts';
import { isOnBoard } from '../core/topology.ts';
import type { Culture } from './culture.ts';
import type { History } from './history.ts';
import type { Itinerary } from './itinerary.ts';
import { shiftOnto } from './reshape-plan.ts';
import { placing, reshaping } from './rewrites.ts';
import type { TimeMachine } from './timeline/time-machine.ts';
import type { Moment, Nameplate } from './timeline/timeline.ts';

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
  begin(pattern: Pattern, nameplate?: Nameplate): void {
    this.undoably(() => this.machine.begin(pattern, nameplate));
  }

  place(cells: Cells, clear?: Box): void {
    this.undoably(() => this.machine.edit(placing(cells, clear)));
    this.itinerary.clock.hold(HOLD_AFTER_EDIT_MS);
  }

  reshape({ rule, topology }: Partial<Rulestring>): void {
    const shift = topology && shiftOnto(topology, this.culture.pattern());
    this.undoably(() => this.machine.edit(reshaping({ rule, topology, shift })));
  }

  travel(way: 'undo' | 'redo'): void {
    const { itinerary } = this;
    // So that the way back needs no replay.
    this.machine.keepKeyframe();
    this.history.travel(way, itinerary.destination, (to) => itinerary.goTo(to));
  }

  extendStroke(points: readonly Point[]): void {
    const { engine } = this.culture;
    const onBoard = points.filter((point) => isOnBoard(engine.topology, point));
    if (!onBoard[0]) return;
    const stroke = this.stroke ?? {
      before: this.machine.present,
      state: engine.stateAt(onBoard[0]) === ALIVE ? DEAD : ALIVE,
    };
    this.machine.edit({ cells: onBoard.map(({ x, y }) => ({ x, y, state: stroke.state })) });
    this.stroke = stroke;
    this.itinerary.halt();
    this.itinerary.clock.hold(Infinity);
  }

  endStroke(): void {
    if (!this.stroke) return;
    this.record(this.stroke.before);
    this.stroke = undefined;
    this.itinerary.clock.hold(HOLD_AFTER_EDIT_MS);
  }

  cancelStroke(): void {
    if (!this.stroke) return;
    this.machine.approach(this.stroke.before);
    this.machine.advance(this.stroke.before.generation, Infinity);
    this.stroke = undefined;
    this.itinerary.clock.hold(0);
  }

  private undoably(change: () => void): void {
    const before = this.machine.present;
    change();
    this.itinerary.halt();
    this.record(before);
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
