import { inReadingOrder, type Shape } from '../analysis/shape.ts';
import { ALIVE } from '../core/cells/cell.ts';
import { FormatError } from '../core/errors.ts';

/** How far a learner has come. */
export interface Progress {
  readonly toured: boolean;
  /** The latest right answer to each challenge, by its id. */
  readonly solutions: Readonly<Record<string, Shape>>;
}

export const NO_PROGRESS: Progress = { toured: false, solutions: {} };

/** Raise it with any change to what is written, and keep reading the older ones. */
const VERSION = 1;

type Place = [x: number, y: number];

export function writeProgress({ toured, solutions }: Progress): string {
  const places = Object.entries(solutions).map(([id, own]) => [id, own.map(({ x, y }) => [x, y])]);
  return JSON.stringify({ version: VERSION, toured, solutions: Object.fromEntries(places) });
}

/** @throws a `FormatError` if the text is damaged, or from a newer Petri. */
export function readProgress(text: string): Progress {
  const { version, toured, solutions } = parse(text);
  if (typeof version === 'number' && version > VERSION) {
    throw new FormatError('a newer version of Petri saved it');
  }
  if (version !== VERSION || typeof toured !== 'boolean' || !isRecord(solutions)) throw damaged();
  const shapes = Object.entries(solutions).map(([id, places]) => {
    if (!Array.isArray(places) || !places.every(isPlace)) throw damaged();
    return [id, inReadingOrder(places.map(([x, y]) => ({ x, y, state: ALIVE })))];
  });
  return { toured, solutions: Object.fromEntries(shapes) };
}

/** All that either has achieved; where both have an answer, the later one's. */
export function mergeProgress(earlier: Progress, later: Partial<Progress>): Progress {
  return {
    toured: earlier.toured || Boolean(later.toured),
    solutions: { ...earlier.solutions, ...later.solutions },
  };
}

function parse(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw damaged();
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isPlace(value: unknown): value is Place {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function damaged(): FormatError {
  return new FormatError('what was saved is damaged');
}
