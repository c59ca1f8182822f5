// Builds a machine from the parts in `banner/parts.ts`, each placed by a glider that it serves.

import { before, FIRED, GUN, PERIOD, placed, type Part, type Pose } from '../banner/parts.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { CreateEngine } from '../engines/engines.ts';

export type Placement = readonly [Part, Pose];

/** The gun that this glider has just left. */
export function gunAt(glider: Pose): Placement {
  return [GUN, before(glider, FIRED)];
}

/** Puts each part down in its own phase, runs on for whole periods, and counts that as generation 0. */
export function assemble(
  parts: readonly Placement[],
  periods: number,
  createEngine: CreateEngine,
): Pattern {
  const engine = createEngine(createPattern(), { engine: 'tiles' });
  for (let phase = 0; phase < PERIOD; phase++) {
    const due = parts.filter(([, at]) => phaseOf(at.generation) === phase);
    engine.edit(due.flatMap(([part, at]) => placed(part, at)));
    engine.advance(1n);
  }
  engine.advance(BigInt(periods * PERIOD));
  return createPattern({ cells: engine.snapshot() });
}

export function phaseOf(generation: number): number {
  return ((generation % PERIOD) + PERIOD) % PERIOD;
}
