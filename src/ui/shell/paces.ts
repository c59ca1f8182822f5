import { grouped } from '../../core/phrases.ts';
import type { Pace } from '../../world/pace.ts';
import type { WorldStatus } from '../../world/world.ts';

/** In generations a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, Infinity];

/** Past unthrottled: 2^k generations a frame. */
const LEAPS = [14, 16, 20, 24, 32, 48, 64];

/** The stops of the speed control. */
export function pacesOf({ capabilities, followsZoom }: WorldStatus): Pace[] {
  if (followsZoom) return SPEEDS.slice(0, -1).map((speed) => ({ speed, followsZoom }));
  const leaps = capabilities.leap ? LEAPS.map((leap) => ({ speed: Infinity, leap })) : [];
  const speeds = SPEEDS.filter((speed) => speed <= capabilities.topSpeed);
  return [...speeds.map((speed) => ({ speed })), ...leaps];
}

export function stopOf(status: WorldStatus): number {
  const { speed, leap = 0 } = status;
  const paces = pacesOf(status);
  const stop = paces.findIndex((stop) => stop.speed >= speed && (stop.leap ?? 0) >= leap);
  return stop < 0 ? paces.length - 1 : stop;
}

export function briefPace({ speed, leap, zoomedSpeed = speed }: WorldStatus): string {
  if (leap) return powerOfTwo(leap);
  if (speed === Infinity) return 'Max';
  return `${zoomedSpeed > 1000 ? roughly(zoomedSpeed, 'short') : Math.round(zoomedSpeed)}/s`;
}

export function formatPace({ speed, leap, zoomedSpeed = speed }: WorldStatus): string {
  if (leap) return `${powerOfTwo(leap)} generations a frame`;
  if (speed === Infinity) return 'Unthrottled';
  return `${zoomedSpeed < 1e6 ? grouped(Math.round(zoomedSpeed)) : roughly(zoomedSpeed, 'long')} a second`;
}

function roughly(count: number, compactDisplay: 'short' | 'long'): string {
  if (count >= 1e15) return powerOfTwo(Math.round(Math.log2(count)));
  return count.toLocaleString('en', { notation: 'compact', compactDisplay });
}

function powerOfTwo(exponent: number): string {
  return `2${String(exponent).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]!)}`;
}
