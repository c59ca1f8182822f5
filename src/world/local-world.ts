import type { Box } from '../core/box.ts';
import { ALIVE, DEAD, type Point, type State } from '../core/cell.ts';
import { Observable } from '../core/observable.ts';
import type { Pattern } from '../core/pattern.ts';
import type { Rule } from '../core/rule.ts';
import { isOnBoard, type Topology } from '../core/topology.ts';
import type { Engine, Samples, Window } from '../engines/engine.ts';
import { Clock } from './clock.ts';
import type { Command } from './commands.ts';
import { Culture } from './culture.ts';
import { History, type Moment } from './history.ts';
import { randomCells, reshape, startOver } from './rewrites.ts';
import type { Change, World, WorldStatus } from './world.ts';

/** A lone cell dies in one generation, so time waits this long for the next touch. */
export const HOLD_AFTER_EDIT_MS = 1000;

/** A world that lives on this device alone. */
export class LocalWorld implements World {
  readonly changes = new Observable<Change>({ cause: 'status' });
  private readonly culture: Culture;
  private readonly clock: Clock;
  private readonly history = new History();
  private stroke?: { readonly before: Moment; readonly state: State };
  /** Generations that Step asked for and that have yet to be computed. */
  private owed = 0n;

  constructor(
    pattern: Pattern,
    createEngine: (pattern: Pattern) => Engine,
    now: () => number = () => performance.now(),
  ) {
    this.culture = new Culture(pattern, createEngine);
    this.clock = new Clock(now);
  }

  get rule(): Rule {
    return this.culture.engine.rule;
  }

  get topology(): Topology {
    return this.culture.engine.topology;
  }

  status(): WorldStatus {
    const { engine, description } = this.culture;
    return {
      name: description.name,
      rule: engine.rule.notation,
      topology: engine.topology,
      generation: engine.generation,
      population: engine.population(),
      running: this.clock.running,
      held: this.clock.held,
      speed: this.clock.speed,
      canPause: true,
      canUndo: this.history.past.length > 0,
      canRedo: this.history.future.length > 0,
      engine: { name: engine.name, simd: engine.simd },
    };
  }

  pattern(): Pattern {
    return this.culture.pattern();
  }

  bounds(): Box {
    return this.culture.engine.bounds();
  }

  stateAt(point: Point): State {
    return this.culture.engine.stateAt(point);
  }

  sample(window: Window): Samples {
    return this.culture.engine.sample(window);
  }

  apply(command: Command): void {
    if (!['stroke', 'cancelStroke', 'speed'].includes(command.type)) this.endStroke();
    this.changes.set({ cause: this.perform(command) });
  }

  idleFor(): number {
    return this.owed > 0n ? 0 : this.clock.idleFor();
  }

  work(budgetMs: number): void {
    const due = this.owed || BigInt(this.clock.take());
    if (due === 0n) return;
    try {
      const done = this.culture.advance(due, budgetMs);
      if (this.owed) this.owed -= done;
    } catch (error) {
      this.pause();
      throw error;
    } finally {
      this.changes.set({ cause: 'advance' });
    }
  }

  private perform(command: Command): Change['cause'] {
    switch (command.type) {
      case 'play':
        this.clock.start();
        return 'status';
      case 'pause':
        this.pause();
        return 'status';
      case 'step':
        this.clock.stop();
        this.owed++;
        return 'status';
      case 'speed':
        this.clock.speed = command.speed;
        return 'status';
      case 'toggle':
        this.extendStroke([command.at]);
        return this.endStroke();
      case 'stroke':
        return this.extendStroke(command.points);
      case 'endStroke':
        return this.endStroke();
      case 'cancelStroke':
        return this.cancelStroke();
      case 'clear':
        return this.rewrite(startOver(this), { pause: true });
      case 'random': {
        const { near, density, seed } = command;
        return this.rewrite(startOver(this, randomCells(this.topology, near, density, seed)));
      }
      case 'reshape':
        return this.rewrite(reshape(this.pattern(), command));
      case 'replace':
        return this.rewrite(command.pattern, { pause: true });
      case 'undo':
      case 'redo':
        this.history.travel(command.type, this.culture.moment(), (to) => this.culture.become(to));
        this.pause();
        return 'edit';
    }
  }

  private pause(): void {
    this.clock.stop();
    this.owed = 0n;
  }

  private rewrite(keyframe: Pattern, { pause = false } = {}): 'edit' {
    const before = this.culture.moment();
    this.culture.become({ keyframe, strokes: [] });
    this.history.record(before);
    if (pause) this.pause();
    return 'edit';
  }

  private extendStroke(points: readonly Point[]): Change['cause'] {
    const onBoard = points.filter((point) => isOnBoard(this.topology, point));
    if (!onBoard[0]) return 'status';
    const stroke = this.stroke ?? {
      before: this.culture.moment(),
      state: this.stateAt(onBoard[0]) === ALIVE ? DEAD : ALIVE,
    };
    this.culture.draw(onBoard.map(({ x, y }) => ({ x, y, state: stroke.state })));
    this.stroke = stroke;
    this.owed = 0n;
    this.clock.hold(Infinity);
    return 'edit';
  }

  private endStroke(): Change['cause'] {
    if (!this.stroke) return 'status';
    this.history.record(this.stroke.before);
    this.stroke = undefined;
    this.clock.hold(HOLD_AFTER_EDIT_MS);
    return 'edit';
  }

  private cancelStroke(): Change['cause'] {
    if (!this.stroke) return 'status';
    this.culture.become(this.stroke.before);
    this.stroke = undefined;
    this.clock.hold(0);
    return 'edit';
  }
}
