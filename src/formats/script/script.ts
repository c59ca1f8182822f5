// What Petri honours of a script. Places are in cells, and times in generations from the opening.

export type Pair = readonly [x: number, y: number];

export interface Script {
  autostart?: boolean;
  /** Steps a second, and generations a step. */
  gps?: number;
  step?: number;
  loop?: number;
  stop?: number;
  /** In pixels a cell. */
  zoom?: number;
  /** Where the camera looks, from the middle of the pattern. */
  x?: number;
  y?: number;
  /** In degrees, clockwise. */
  angle?: number;
  autofit?: boolean;
  /** How far the camera goes in a generation. */
  track?: Pair;
  readonly labels: Label[];
}

/** It holds for every label after it in the script. */
export interface LabelStyle {
  /** In pixels, at the label's own zoom. With `keepsSize`, at any. */
  size: number;
  keepsSize?: boolean;
  /** As CSS writes it. */
  colour?: string;
  alpha: number;
  angle?: number;
  keepsAngle?: boolean;
  align?: 'start' | 'middle' | 'end';
  /** How far it goes in a generation. */
  track?: Pair;
  times?: readonly [from: number, to: number, fade: number];
  zooms?: readonly [least: number, most: number];
}

export interface Label extends Readonly<LabelStyle> {
  /** The user's text: never markup. */
  readonly text: string;
  /** A cell, from the top left of the pattern; on a bounded board, from the board's middle. */
  readonly at: Pair;
  readonly zoom: number;
  /** It stays with the cells. Any other goes along with the script's `track`. */
  readonly fixed: boolean;
}
