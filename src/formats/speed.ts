import { PetriError } from '../core/errors.ts';

const TOP_SPEED = 1e6;

/** Generations a second, or `max`. */
export function parseSpeed(text: string): number {
  if (text.trim().toLowerCase() === 'max') return Infinity;
  if (Number(text) > 0 && Number(text) <= TOP_SPEED) return Number(text);
  throw new PetriError('the speed must be "max", or a number above 0 and up to a million');
}
