import { afterEach, expect, test, vi } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { Notices } from '../../src/ui/shared/notices.ts';
import { FrameLoop } from '../../src/worker/frame-loop.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { picture } from '../support/picture.ts';

const OFFER = { label: 'Do it', run() {} };

function listening() {
  const [notices, listeners] = [new Notices(), new Map()];
  notices.listenTo({ on: (name, listener) => listeners.set(name, listener) });
  return {
    notices,
    emit: (name, value) => listeners.get(name)?.(value),
    texts: () => notices.shown.value.map(({ text }) => text),
  };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('what was asked or noted about a world goes with it, and the rest stays', () => {
  const { notices, emit, texts } = listening();
  notices.ask('Clear it?', OFFER);
  notices.note(['it lacks its end']);
  notices.ask('Reload?', OFFER, 'app');
  emit('switched');
  expect(texts()).toEqual(['Reload?']);
});

test('a warning of the worker’s lasts until its own cause ends', () => {
  const { emit, texts } = listening();
  emit('warning', { text: 'Not saved', cause: 'saving' });
  emit('switched');
  emit('ended', 'stopped');
  expect(texts()).toEqual(['Not saved']);
  emit('ended', 'saving');
  expect(texts()).toEqual([]);
});

test('a failure goes once the same thing has worked, and there was time to read it', async () => {
  vi.useFakeTimers();
  const { notices, texts } = listening();
  for (const failure of ['Could not copy', 'Could not paste']) {
    await notices.attempt(failure, () => Promise.reject(new Error('no')));
  }
  await notices.attempt('Could not copy', async () => {});
  vi.advanceTimersByTime(1000);
  expect(texts()).toHaveLength(2);
  vi.advanceTimersByTime(60_000);
  expect(texts()).toEqual(['Could not paste: no.']);
});

test('the warning that a world has stopped goes when it is cleared', async () => {
  const { emit, texts } = listening();
  const createEngine = await nodeEngines();
  const growing = createPattern({ rule: parseRule('B1/S012345678'), cells: picture`o` });
  const world = new LocalWorld(growing, (pattern) =>
    createEngine(pattern, { engine: 'tiles', memory: 1 }),
  );
  // With no viewport, nothing is painted.
  new FrameLoop({}, emit).show(world);
  world.apply({ type: 'speed', speed: Infinity });
  world.apply({ type: 'play' });
  await vi.waitUntil(() => texts().length > 0, { timeout: 60_000 });

  world.apply({ type: 'speed', speed: 15 });
  expect(texts()).toEqual([expect.stringMatching(/^Paused at the last whole generation/)]);
  world.apply({ type: 'clear' });
  expect(texts()).toEqual([]);
});
