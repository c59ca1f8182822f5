import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HOME } from '../../src/camera/view.ts';
import { Autosave } from '../../src/storage/autosave.ts';

// Only the timing is tested here; the browser tests hold it to a real IndexedDB.
function autosaving() {
  const ticket = { id: 'one', revision: 1 };
  const shelf = { save: vi.fn(async () => ticket), saveView: vi.fn() };
  const reports = { saved: vi.fn(), failed: vi.fn() };
  return { autosave: new Autosave(shelf, () => 'pattern', reports, ticket), shelf, reports };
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
  const { autosave, shelf } = autosaving();
  await repeatFor(900, () => autosave.worldChanged('edit'));
  expect(shelf.save).toHaveBeenCalled();
});

test('a world that is slow to save is not saved for every tap', async () => {
  const { autosave, shelf } = autosaving();
  const save = shelf.save.getMockImplementation();
  shelf.save.mockImplementation(() => (vi.advanceTimersByTime(100), save()));
  await repeatFor(3000, () => autosave.worldChanged('edit'));
  expect(shelf.save).toHaveBeenCalledTimes(2);
});

test('a running world is saved every few seconds, and no oftener under a finger', async () => {
  const { autosave, shelf } = autosaving();
  await repeatFor(10_000, () => {
    autosave.worldChanged('advance');
    autosave.viewChanged(HOME);
  });
  expect(shelf.save).toHaveBeenCalledTimes(3);
});

test('looking around saves the view alone, and then all rests', async () => {
  const { autosave, shelf } = autosaving();
  autosave.viewChanged(HOME);
  await vi.advanceTimersByTimeAsync(1000);
  expect(shelf.saveView).toHaveBeenCalledWith('one', HOME);
  expect(shelf.save).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('a run of failures is reported once, and the next save makes up for it', async () => {
  const { autosave, shelf, reports } = autosaving();
  shelf.save.mockRejectedValueOnce(new Error('full')).mockRejectedValueOnce(new Error('full'));
  autosave.worldChanged('edit');
  const outcomes = [await autosave.flush(), await autosave.flush(), await autosave.flush()];
  expect(outcomes).toEqual([false, false, true]);
  expect(shelf.save).toHaveBeenCalledTimes(3);
  expect(reports.failed).toHaveBeenCalledOnce();
});
