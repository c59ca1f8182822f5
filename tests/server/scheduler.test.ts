import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../src/server/rooms/scheduler.ts';

/** Does one piece of work, of 10 ms, every 10 ms. */
function scheduled() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const scheduler = new Scheduler({ perSecond: 1000, burst: 1 });
  const done = [];
  const ask = (name, payers = [name], ms = 10) =>
    scheduler.turn(payers, ms).then(() => done.push(name));
  const after = async (ms) => (await vi.advanceTimersByTimeAsync(ms), done.join(''));
  return { ask, after };
}

test('work is done no faster than the budget allows', async () => {
  const { ask, after } = scheduled();
  for (const name of 'aaaaaaaaa') ask(name);
  expect(await after(35)).toBe('aaaa');
});

test('a newcomer goes ahead of a backlog, and then they take turns', async () => {
  const { ask, after } = scheduled();
  for (const name of 'aaaaaa') ask(name);
  await after(15);
  for (const name of 'bbb') ask(name);
  expect(await after(200)).toBe('aabababaa');
});

test('shares are of time, not of pieces', async () => {
  const { ask, after } = scheduled();
  for (const name of 'AAA') ask(name, [name], 30);
  for (const name of 'bbbbbb') ask(name);
  expect(await after(200)).toBe('bbAbbbAbA');
});

test('long work does not make others wait for the whole of its cost', async () => {
  const { ask, after } = scheduled();
  ask('A', ['A'], 100);
  await after(5);
  ask('b');
  expect(await after(10)).toBe('b');
});

test('a room is not slowed by a greedy address that joins it', async () => {
  const { ask, after } = scheduled();
  for (const name of 'aaaa') ask(name);
  ask('b', ['a', 'b']);
  expect(await after(200)).toBe('abaaa');
});
