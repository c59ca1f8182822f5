import type { Samples } from '../engines/engine.ts';
import type { Colour } from './palette.ts';

/** Samples whose values are tones: places in `colours`. Tone 0 is empty space. */
export interface Tinted {
  readonly samples: Samples;
  readonly colours: readonly Colour[];
  /** That of a cell that has just come to life, where it is not that of any live one. */
  readonly newbornTone?: number;
  /** Tones to be blended smoothly, beneath the beads. */
  readonly wash?: Uint8Array;
  /** What to draw in place of `samples`, where cells are large enough to be beads. */
  beadsAt?(timing: FrameTiming): BeadLayer[];
}

/** In milliseconds: when a frame is begun, and how long until it will be seen. */
export interface FrameTiming {
  readonly now: number;
  readonly frameMs: number;
}

export interface BeadLayer {
  readonly tones: Uint8Array;
  /** As a share of a whole bead's. */
  readonly size: number;
}
