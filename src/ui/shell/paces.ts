import { grouped } from '../../core/phrases.ts';
import type { WorldStatus } from '../../world/world.ts';

type Pace = Pick<WorldStatus, 'speed' | 'leap'>;

/** In generations a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, Infinity];

/** Past unthrottled: 2^k generations a frame. */
const LEAPS = [14, 16, 20, 24, 32, 48, 64];

/** The stops of the speed control. */
export function pacesOf({ capabilities }: WorldStatus): Pace[] {
  const leaps = capabilities.leap ? LEAPS.map((leap) => ({ speed: Infinity, leap })) : [];
  const speeds = SPEEDS.filter((speed) => speed <= capabilities.topSpeed);
  return [...speeds.map((speed) => ({ speed })), ...leaps];
}

export function stopOf(status: WorldStatus): number {
  const { speed, leap = 0 } = status;
  return pacesOf(status).findIndex((stop) => stop.speed >= speed && (stop.leap ?? 0) >= leap);
}

export function briefPace({ speed, leap }: Pace): string {
  if (leap) return powerOfTwo(leap);
  return speed === Infinity ? 'Max' : `${speed}/s`;
}

export function formatPace({ speed, leap }: Pace): string {
  if (leap) return `${powerOfTwo(leap)} generations a frame`;
  return speed === Infinity ? 'Unthrottled' : `${grouped(speed)} a second`;
}

function powerOfTwo(exponent: number): string {
  return `2${String(exponent).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]!)}`;
}
