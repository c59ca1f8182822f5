/** How a world runs for as long as it has no edits. Each counts generations from its opening. */
export interface RunLimits {
  /** On coming to this, it goes back to the opening and runs on. */
  readonly loop?: number;
  /** On coming to this, it pauses. */
  readonly stop?: number;
  /** At this speed, it goes by so many generations at once. */
  readonly stride?: { readonly speed: number; readonly generations: number };
}
