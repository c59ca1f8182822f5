/** How fast a world runs. */
export interface Pace {
  /** In generations a second; `Infinity` is unthrottled. */
  readonly speed: number;
  /** Above 0, it runs at 2^`leap` generations a frame, whatever the speed. */
  readonly leap?: number;
  /** The speed is that of a close view, and doubles each time that the cells are seen half as large. */
  readonly followsZoom?: boolean;
}

export const DEFAULT_SPEED = 15;

/** In pixels a cell. */
const CLOSE_VIEW = 16;

export const LONGEST_LEAP = 64;

/** How many times faster a world must run at this scale, for things to cross the screen as quickly. */
export function speedUpAt(scale: number): number {
  // By half doublings, so that a pinch changes the pace a few times, and not in every frame.
  const doublings = Math.round(2 * Math.log2(CLOSE_VIEW / scale)) / 2;
  return 2 ** Math.min(Math.max(doublings, 0), LONGEST_LEAP);
}

/** The pace alone, of something that has one. */
export function paceOf({ speed, leap, followsZoom }: Pace): Pace {
  return { speed, leap, followsZoom };
}
