// A GIF runs a copy of the world, in an engine that needs room beside the world's own.

import { max } from '../core/bigints.ts';
import { NO_CELLS } from '../core/cells/cells.ts';
import { packTree } from '../core/cells/packed-cells.ts';
import { LimitError } from '../core/errors.ts';
import { noteDiscarded } from '../core/garbage.ts';
import { encloses, widened } from '../core/geometry/box.ts';
import { boardBox } from '../core/geometry/topology.ts';
import { MEGABYTE } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { DEFAULT_GIF, type PictureOptions } from '../render/picture/options.ts';
import { renderPicture, type Task } from '../render/picture/picture.ts';
import type { World } from '../world/world.ts';
import { engineOptions, memoryBudget } from './memory-budget.ts';

/** Of the budget, for the world's engine and its packed cells. More leave no room for another engine. */
const WORLD_SHARE = 9 / 16;

/** In cells. So many are copied from a world at once. */
const LARGEST_PART = 4096n ** 2n;

/** All of the world, or of a vast one the cells that can reach the picture within its frames. */
export function partToAnimate(whole: Pattern, world: World, options: PictureOptions): Pattern {
  // An engine asks for more than its share, but never uses it.
  const engine = Math.min(world.engineBytes! / MEGABYTE, engineOptions().memory!);
  const copy = packTree(whole.cells).byteLength / MEGABYTE;
  if (engine + copy <= memoryBudget() * WORLD_SHARE) return whole;
  const { box, animation: { frames, step } = DEFAULT_GIF } = options;
  const reach = BigInt((frames - 1) * whole.rule.range) * step;
  // Samples from afar overhang the box.
  const part = box && widened(box, reach + max(box.width, box.height) / 4n);
  // Cells could come in across an edge that is no wall.
  const { topology } = whole;
  const isClear = part && (topology.kind === 'plane' || encloses(boardBox(topology, part), part));
  if (isClear && part.width * part.height <= LARGEST_PART) {
    return { ...whole, cells: world.cellsIn!(part) };
  }
  throw new LimitError(
    'this world is too large to animate whole. Zoom in, away from any edge that wraps, and choose “What is in view” with few generations',
  );
}

/** As `renderPicture`, but its engine takes the cells in slices. */
export function* animate(
  pattern: Pattern,
  createEngine: CreateEngine,
  options: PictureOptions,
): Task<Uint8Array> {
  const engine = createEngine({ ...pattern, cells: NO_CELLS });
  try {
    const filling = engine.fill?.(pattern.cells, pattern.generation);
    if (!filling) engine.load(pattern.cells, pattern.generation);
    while (filling && !filling.next().done) yield 0;
    return yield* renderPicture(pattern, () => engine, options);
  } finally {
    noteDiscarded(engine);
  }
}
