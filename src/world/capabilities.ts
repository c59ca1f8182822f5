/**
 * What the user may do with a world. Each control asks for the one that it needs, and never for the
 * kind of world. They can change while a world is shown, as when a room is locked.
 */
export interface Capabilities {
  /** Play, pause, step, and set the speed. */
  readonly controlClock: boolean;
  /** In generations a second. */
  readonly topSpeed: number;
  /** Run at 2^k generations a frame. */
  readonly leap: boolean;
  /** Stop the clock for a look, which disturbs nobody else. */
  readonly holdStill: boolean;
  /** Go to another generation, past or future. */
  readonly seek: boolean;
  /** Edits can be taken back. `canUndo` in the status says whether there is one. */
  readonly undo: boolean;
  readonly clear: boolean;
  /** Replace the cells with a soup. */
  readonly random: boolean;
  /** Change the rule or the board. */
  readonly reshape: boolean;
  readonly chooseEngine: boolean;
  /** Gather edits in private, and release them as one. */
  readonly draft: boolean;
}
