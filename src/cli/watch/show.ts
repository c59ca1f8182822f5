import type { Engine } from '../../engines/engine.ts';

/** What `play` draws. */
export type Scene = Pick<
  Engine,
  'rule' | 'topology' | 'generation' | 'population' | 'bounds' | 'sample'
>;

/** Something that can be watched. It keeps its own time; `play` only draws it and asks. */
export interface Show {
  readonly scene: Scene;
  /** A few words on how it is running, such as "paused". */
  readonly status: string;

  /** Begins, and calls `changed` whenever the scene or the status has. */
  start(changed: () => void, failed: (error: unknown) => void): void;
  stop(): void;

  togglePause(): void;
  step(): void;
  scaleSpeed(factor: number): void;
}
