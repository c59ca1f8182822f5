import { moves } from '../core/geometry/motion.ts';
import { STRIP_HEIGHT } from '../formats/apgcode.ts';
import type { Cycle } from './cycle.ts';
import { posesOf, type CataloguedRule } from './poses.ts';
import { boundsOfShape, type Shape } from './shape.ts';

/** Past this many cells a side, a code would be mostly gaps, and too long to be of use. */
const MAX_SIDE = 4096;

/** The longest gap that one `y` and a digit stand for. */
const LONGEST_GAP = 39;

/**
 * The one code that all phases and orientations of an object share: the shortest of theirs, and
 * of those the first in ASCII order. Absent in a rule of more than two states.
 */
export function apgcodeOf(cycle: Cycle, rule: CataloguedRule): string | undefined {
  const { period, phases } = cycle;
  const { left, top, right, bottom } = boundsOfShape(phases[0]!);
  if (rule.states > 2 || Math.max(right - left, bottom - top) >= MAX_SIDE) return undefined;

  const strips = phases
    .flatMap((phase) => posesOf(phase, rule).map(formatStrips))
    .reduce((best, code) => (isBefore(code, best) ? code : best));
  if (moves(cycle)) return `xq${period}_${strips}`;
  return period > 1 ? `xp${period}_${strips}` : `xs${phases[0]!.length}_${strips}`;
}

function isBefore(a: string, b: string): boolean {
  return a.length === b.length ? a < b : a.length < b.length;
}

function formatStrips(shape: Shape): string {
  const strips: number[][] = [];
  for (const { x, y } of shape) {
    const columns = (strips[Math.floor(y / STRIP_HEIGHT)] ??= []);
    columns[x] = (columns[x] ?? 0) | (1 << (y % STRIP_HEIGHT));
  }
  return Array.from(strips, (columns = []) => formatStrip(columns)).join('z');
}

function formatStrip(columns: readonly number[]): string {
  const digits = Array.from(columns, (column = 0) => column.toString(32)).join('');
  return digits.replace(/00+/g, ({ length }) => formatGap(length));
}

function formatGap(columns: number): string {
  if (columns > LONGEST_GAP) return formatGap(LONGEST_GAP) + formatGap(columns - LONGEST_GAP);
  return ['', '0', 'w', 'x'][columns] ?? `y${(columns - 4).toString(36)}`;
}
