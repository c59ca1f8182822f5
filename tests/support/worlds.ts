import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { encodeContents } from '../../src/storage/world-format.ts';
import { decodeContents } from '../../src/storage/world-reader.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { UndoHistory } from '../../src/world/undo-history.ts';
import { builds } from './engines.ts';
import { listOf } from './picture.ts';

export const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
export const toggle = (x, y) => ({ type: 'toggle', at: at(x, y) });
export const goTo = (generation) => ({ type: 'goTo', generation: BigInt(generation) });

export function worldOf(parts, budget) {
  return new LocalWorld(createPattern(parts), builds.simd, undefined, new UndoHistory(budget));
}

/** Waits for each seek to end, and gives the rule, generation and cells after the last. */
export function send(world, ...commands) {
  const arrive = () => {
    while (world.status().timeline.seek) world.work(Infinity);
  };
  arrive();
  for (const command of commands) {
    world.apply(typeof command === 'string' ? { type: command } : command);
    arrive();
  }
  const pattern = world.pattern();
  return [formatRulestring(pattern), pattern.generation, listOf(pattern.cells)];
}

export function saveOf(world) {
  return structuredClone(
    encodeContents({ pattern: world.pattern(), recording: world.recording() }),
  );
}

export function opened(save) {
  const { pattern, recording } = decodeContents(save);
  const world = worldOf(pattern);
  if (recording) world.recall(recording);
  return world;
}

/** Every generation of the timeline, from its start to its end. */
export function scrubbed(world) {
  const { start, end } = world.status().timeline;
  const length = Number(end - start) + 1;
  return Array.from({ length }, (_, index) => send(world, goTo(start + BigInt(index))));
}
