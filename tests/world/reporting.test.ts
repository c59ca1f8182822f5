// What the page is told of a world's past and of its edits.
import { afterEach, expect, test, vi } from 'vitest';
import { TokenBucket } from '../../src/core/token-bucket.ts';
import { curveOf } from '../../src/ui/features/timeline/graph.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { named } from '../analysis/context.ts';
import { builds } from '../support/engines.ts';

afterEach(() => vi.restoreAllMocks());

test('after a jump to 2^100 the graph ends on the true population, with no time to count', () => {
  const world = new LocalWorld(named('gosper-glider-gun'), builds.simd);
  vi.spyOn(TokenBucket.prototype, 'left', 'get').mockReturnValue(0);
  world.apply({ type: 'goTo', generation: 2n ** 100n });
  world.work(Infinity);

  const { generation, population, timeline } = world.status();
  expect(world.timelineSummary().samples.at(-1)).toEqual({ generation, population });
  expect(curveOf(world.timelineSummary(), timeline)).toBe('M0 1.0000L0 1.0000L1 0.0000');
});

test('the graph is not drawn on past the last count', () => {
  const samples = [0n, 50n].map((generation) => ({ generation, population: generation }));
  expect(curveOf({ samples }, { start: 0n, end: 100n })).toMatch(/L0.5 0.0000$/);
});

test('an edit and its undo each make a new edition, and time does not', () => {
  const world = new LocalWorld(named('glider'), builds.simd);
  const editionAfter = (command) => {
    world.apply(command);
    world.work(Infinity);
    return world.status().edition;
  };
  const toggle = { type: 'toggle', at: { x: 9n, y: 9n } };
  const commands = [{ type: 'step' }, toggle, { type: 'step' }, { type: 'undo' }];
  expect(commands.map(editionAfter)).toEqual([0, 1, 1, 2]);
});
