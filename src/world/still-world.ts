import type { Cell, Point, State } from '../core/cells/cell.ts';
import { boundsOf, eachCell, populationOf, stateAt } from '../core/cells/cells.ts';
import { Emitter } from '../core/emitter.ts';
import type { Box } from '../core/geometry/box.ts';
import type { Topology } from '../core/geometry/topology.ts';
import { hasScript, type Pattern } from '../core/pattern.ts';
import { liveCellsOf } from '../core/rules/convert-cells.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { SampleRegion, Samples } from '../engines/engine.ts';
import type { Capabilities } from './capabilities.ts';
import { DEFAULT_SPEED } from './pace.ts';
import type { TimelineSummary } from './timeline/timeline.ts';
import type { Change, World, WorldStatus } from './world.ts';

/** Each picture goes through all of the cells. */
export const MOST_STILL_CELLS = 10_000n;

const NO_CAPABILITIES: Capabilities = {
  controlClock: false,
  topSpeed: 0,
  leap: false,
  holdStill: false,
  seek: false,
  undo: false,
  clear: false,
  random: false,
  reshape: false,
  chooseEngine: false,
  draft: false,
};

/**
 * A small pattern that is only looked at, from near enough to see each cell. It needs no engine and no
 * timeline. For anything more, a `LocalWorld` of the same pattern takes its place.
 */
export class StillWorld implements World {
  readonly changes = new Emitter<Change>();
  readonly capabilities = NO_CAPABILITIES;
  readonly rule: Rule;
  readonly topology: Topology;
  readonly generation: bigint;
  private readonly cells: readonly Cell[];

  constructor(private readonly given: Pattern) {
    ({ rule: this.rule, topology: this.topology, generation: this.generation } = given);
    this.cells = [...eachCell(given.cells)];
  }

  status(): WorldStatus {
    const { given, topology, generation, capabilities } = this;
    return {
      name: given.name,
      scripted: hasScript(given),
      rule: given.rule.notation,
      topology,
      generation,
      population: populationOf(liveCellsOf(given)),
      edition: 0,
      running: false,
      held: false,
      speed: DEFAULT_SPEED,
      timeline: { start: generation, end: generation },
      capabilities,
      storedOn: 'device',
      canUndo: false,
      canRedo: false,
      engine: { name: 'none', simd: false },
    };
  }

  pattern(): Pattern {
    return this.given;
  }

  opening(): Pattern {
    return this.given;
  }

  timelineSummary(): TimelineSummary {
    return { samples: [], edits: [] };
  }

  bounds(): Box {
    return boundsOf(this.given.cells);
  }

  stateAt(point: Point): State {
    return stateAt(this.given.cells, point);
  }

  sample(region: SampleRegion): Samples {
    const { columns, rows } = region;
    if (region.level > 0) throw new Error('a still world cannot be seen from afar');
    const values = new Uint8Array(columns * rows);
    for (const cell of this.cells) {
      const [x, y] = [Number(cell.x - region.x), Number(cell.y - region.y)];
      if (x >= 0 && x < columns && y >= 0 && y < rows) values[y * columns + x] = cell.state;
    }
    return { ...region, values };
  }

  apply(): void {
    throw new Error('a still world takes no commands');
  }

  idleFor(): number {
    return Infinity;
  }

  holdStill(): void {}
  work(): void {}
  leave(): void {}
}
