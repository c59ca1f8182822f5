import * as v from 'valibot';
import { inReadingOrder, type Shape } from '../analysis/shape.ts';
import { ALIVE } from '../core/cells/cell.ts';
import { FormatError } from '../core/errors.ts';
import { isNewerThan } from '../core/schema.ts';

/** How far a learner has come. */
export interface Progress {
  readonly toured: boolean;
  /** The latest right answer to each challenge, by its id. */
  readonly solutions: Readonly<Record<string, Shape>>;
}

export const NO_PROGRESS: Progress = { toured: false, solutions: {} };

/** Raise it with any change to what is written, and keep reading the older ones. */
const VERSION = 1;

const INTEGER = v.pipe(v.number(), v.integer());

const SAVED_PROGRESS = v.object({
  version: v.literal(VERSION),
  toured: v.boolean(),
  /** Each is a list of `[x, y]`. */
  solutions: v.record(v.string(), v.array(v.strictTuple([INTEGER, INTEGER]))),
});

export function writeProgress({ toured, solutions }: Progress): string {
  const places = Object.entries(solutions).map(([id, own]) => [id, own.map(({ x, y }) => [x, y])]);
  return JSON.stringify({ version: VERSION, toured, solutions: Object.fromEntries(places) });
}

/** @throws a `FormatError` if the text is damaged, or from a newer Petri. */
export function readProgress(text: string): Progress {
  const saved = parse(text);
  if (isNewerThan(VERSION, saved)) throw new FormatError('a newer version of Petri saved it');
  if (!v.is(SAVED_PROGRESS, saved)) throw damaged();
  const { toured, solutions } = saved;
  const shapes = Object.entries(solutions).map(([id, places]) => [
    id,
    inReadingOrder(places.map(([x, y]) => ({ x, y, state: ALIVE }))),
  ]);
  return { toured, solutions: Object.fromEntries(shapes) };
}

/** All that either has achieved; where both have an answer, the later one's. */
export function mergeProgress(earlier: Progress, later: Partial<Progress>): Progress {
  return {
    toured: earlier.toured || Boolean(later.toured),
    solutions: { ...earlier.solutions, ...later.solutions },
  };
}

/** The tour counts as one, as does each challenge. */
export function countAchieved({ toured, solutions }: Progress): number {
  return Number(toured) + Object.keys(solutions).length;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged();
  }
}

function damaged(): FormatError {
  return new FormatError('what was saved is damaged');
}
