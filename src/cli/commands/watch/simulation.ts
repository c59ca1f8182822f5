import type { Engine } from '../../../engines/engine.ts';

/** What `play` draws. */
export type SimulationState = Pick<
  Engine,
  'rule' | 'topology' | 'generation' | 'population' | 'bounds' | 'sample'
>;

/** A pattern or a room that runs on its own clock. `play` draws it, and passes the keys on. */
export interface Simulation {
  readonly state: SimulationState;
  /** A few words on how it is running, such as "paused". */
  readonly status: string;

  /** Begins, and calls `changed` whenever the state or the status has. */
  start(changed: () => void, failed: (error: unknown) => void): void;
  stop(): void;

  togglePause(): void;
  step(): void;
  scaleSpeed(factor: number): void;
}
