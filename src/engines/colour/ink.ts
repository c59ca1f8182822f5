/** A cell of a coloured board: 0 is dead, and a live one is 0x01rrggbb, so that black lives too. */
export type Ink = number;

export const NO_INK: Ink = 0;
export const LIVE_SHIFT = 24;
export const LIVE: Ink = 1 << LIVE_SHIFT;

/** @param colour is spelled `#rrggbb`. */
export function inkOf(colour: string): Ink {
  return LIVE | parseInt(colour.slice(1), 16);
}

export function formatInk(ink: Ink): string {
  return `#${ink.toString(16).slice(1)}`;
}

/** Takes the mean of some live cells, channel by channel, rounded down. */
export class Blend {
  count = 0;
  private red = 0;
  private green = 0;
  private blue = 0;

  /** A dead cell adds nothing. */
  add(ink: Ink): void {
    this.count += ink >>> LIVE_SHIFT;
    this.red += (ink >>> 16) & 255;
    this.green += (ink >>> 8) & 255;
    this.blue += ink & 255;
  }

  /** Gives the mean, and starts afresh. */
  take(): Ink {
    const { count, red, green, blue } = this;
    this.count = this.red = this.green = this.blue = 0;
    return count ? LIVE | ((red / count) << 16) | ((green / count) << 8) | (blue / count) : NO_INK;
  }
}
