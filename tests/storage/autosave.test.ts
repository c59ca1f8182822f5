import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { Autosave } from '../../src/storage/autosave.ts';

// Only the timing is tested here; the browser tests hold it to a real IndexedDB.
function autosaving() {
  const ref = { id: 'one', revision: 1 };
  const store = { save: vi.fn(async () => ref), saveView: vi.fn() };
  const reports = { saved: vi.fn(), failed: vi.fn() };
  return { autosave: new Autosave(store, () => 'pattern', reports, ref), store, reports };
}

async function repeatFor(ms, change) {
  for (let passed = 0; passed < ms; passed += 100) {
    change();
    await vi.advanceTimersByTimeAsync(100);
  }
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an edit is saved within a second, even while more keep coming', async () => {
  const { autosave, store } = autosaving();
  await repeatFor(900, () => autosave.worldChanged('edit'));
  expect(store.save).toHaveBeenCalled();
});

test('a world that is slow to save is not saved for every tap', async () => {
  const { autosave, store } = autosaving();
  const save = store.save.getMockImplementation();
  store.save.mockImplementation(() => (vi.advanceTimersByTime(100), save()));
  await repeatFor(3000, () => autosave.worldChanged('edit'));
  expect(store.save).toHaveBeenCalledTimes(2);
});

test('a running world is saved every few seconds, and no oftener under a finger', async () => {
  const { autosave, store } = autosaving();
  await repeatFor(10_000, () => {
    autosave.worldChanged('advance');
    autosave.viewChanged(DEFAULT_VIEW);
  });
  expect(store.save).toHaveBeenCalledTimes(3);
});

test('looking around saves the view alone, and then all rests', async () => {
  const { autosave, store } = autosaving();
  autosave.viewChanged(DEFAULT_VIEW);
  await vi.advanceTimersByTimeAsync(1000);
  expect(store.saveView).toHaveBeenCalledWith('one', DEFAULT_VIEW, undefined);
  expect(store.save).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('a run of failures is reported once, and the next save makes up for it', async () => {
  const { autosave, store, reports } = autosaving();
  store.save.mockRejectedValueOnce(new Error('full')).mockRejectedValueOnce(new Error('full'));
  autosave.worldChanged('edit');
  const outcomes = [await autosave.flush(), await autosave.flush(), await autosave.flush()];
  expect(outcomes).toEqual([false, false, true]);
  expect(store.save).toHaveBeenCalledTimes(3);
  expect(reports.failed).toHaveBeenCalledOnce();
});
