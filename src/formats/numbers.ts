import type { Point } from '../core/cells/cell.ts';
import { FormatError } from '../core/errors.ts';
import { quote } from './lines.ts';

// 400 digits reach past the deepest tree, and keep a line of a million digits from being parsed.
const POINT = /^([+-]?\d{1,400})(?:\s*,\s*|\s+)([+-]?\d{1,400})$/;
const GENERATION = /^\d{1,400}$/;

/** Two whole numbers, parted by blanks or a comma. */
export function parsePoint(text: string): Point | undefined {
  const match = POINT.exec(text.trim());
  return match ? { x: BigInt(match[1]!), y: BigInt(match[2]!) } : undefined;
}

export function parseGeneration(text: string): bigint {
  const digits = text.trim().replaceAll(',', '');
  if (!GENERATION.test(digits)) throw new FormatError(`${quote(text.trim())} is not a generation`);
  return BigInt(digits);
}
