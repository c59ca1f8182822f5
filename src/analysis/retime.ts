// Moves some cells through time on their own, while the rest of their world waits.

import { boundsOf, moveCells, NO_CELLS, populationOf, type Cells } from '../core/cells/cells.ts';
import { overlay } from '../core/cells/overlay.ts';
import { sameCells } from '../core/cells/same-cells.ts';
import { LimitError, PetriError, RuleError } from '../core/errors.ts';
import { UNBOUNDED } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import { liveCellsOf, withoutMarks } from '../core/rules/convert-cells.ts';
import { withLiveCells } from '../core/rules/history-edits.ts';
import { strobes } from '../core/rules/life-like.ts';
import type { Engine } from '../engines/engine.ts';
import { clustersOf } from './cluster.ts';
import { MAX_SPAN } from './limits.ts';
import { runUntilRepeat } from './recurrence.ts';
import { EngineRun } from './run.ts';
import { cellsOfShape } from './shape.ts';

const LONGEST_PERIOD = 1000;
const MOST_CELLS = 20_000;

type Load = (pattern: Pattern) => Engine;

export function advanceAlone(pattern: Pattern, load: Load): Cells {
  const { rule } = pattern;
  if (rule.kind === 'life-like' && strobes(rule)) {
    throw new RuleError(`in ${rule.notation} empty space blinks, so all cells must keep in step`);
  }
  const engine = load(pattern);
  engine.advance(1n);
  return engine.snapshot();
}

/**
 * The generation before. Cells may have had many pasts or none, so this is only for those that
 * repeat, each object alone or all together: their past is taken to be like their future. Whatever
 * it gives has been seen to lead to these cells.
 */
export function rewindAlone(pattern: Pattern, load: Load): Cells {
  const live = { ...withoutMarks(pattern), topology: UNBOUNDED };
  const { width, height } = boundsOf(live.cells);
  if (populationOf(live.cells) > MOST_CELLS || width > MAX_SPAN || height > MAX_SPAN) {
    throw new LimitError(`at most ${grouped(MOST_CELLS)} cells, within 2^48, can be rewound`);
  }
  const engine = load(live);
  for (const parts of [objectsIn(live), [live.cells]]) {
    const earlier = allPhasesBefore(parts, engine);
    const cells =
      earlier &&
      (pattern.rule.kind === 'history' ? withLiveCells(pattern.cells, earlier) : earlier);
    if (!cells) continue;
    const after = advanceAlone({ ...pattern, cells }, load);
    if (sameCells(liveCellsOf({ ...pattern, cells: after }), live.cells)) return cells;
  }
  throw new PetriError(
    'only spaceships, oscillators and still lifes that keep clear of each other can be rewound; other cells have many pasts, or none',
  );
}

function objectsIn({ cells, rule }: Pattern): Cells[] {
  const origin = boundsOf(cells);
  const clusters = clustersOf(cells, origin, rule);
  const objects: Cells[] = [];
  while (clusters.takeNext()) objects.push(cellsOfShape(clusters.shape(), origin));
  return objects;
}

function allPhasesBefore(parts: readonly Cells[], engine: Engine): Cells | undefined {
  let all = NO_CELLS;
  for (const part of parts) {
    engine.load(part, 0n);
    const motion = runUntilRepeat(new EngineRun(engine), LONGEST_PERIOD);
    if (!motion) return undefined;
    engine.advance(BigInt(motion.period - 1));
    all = overlay(
      all,
      moveCells(engine.snapshot(), BigInt(-2 * motion.dx), BigInt(-2 * motion.dy)),
    );
  }
  return all;
}
