/** The stops of the speed control, in generations a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, Infinity];

export function stopOf(speed: number): number {
  return SPEEDS.findIndex((stop) => stop >= speed);
}

export function briefSpeed(speed: number): string {
  return speed === Infinity ? 'Max' : `${speed}/s`;
}

export function spellSpeed(speed: number): string {
  return speed === Infinity ? 'Unthrottled' : `${speed.toLocaleString('en')} a second`;
}
