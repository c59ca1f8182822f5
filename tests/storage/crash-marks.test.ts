import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeMark } from '../../src/ui/features/worlds/after-crash.ts';
import { CrashWatch } from '../../src/ui/features/worlds/crash-watch.ts';

// Node 20 has none, and crash-watch.ts looks for locks as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', {}));

const VERSION_1 = JSON.parse(
  readFileSync(new URL('crash-marks-version-1.json', import.meta.url), 'utf8'),
);

test('the crash marks of version 1 are found and read', () => {
  const storage = { ...VERSION_1, 'petri.settings': '{}' };
  vi.stubGlobal('window', { localStorage: storage, sessionStorage: storage });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', vi.fn());
  onTestFinished(() => vi.unstubAllGlobals());

  const keys = new CrashWatch({ bridge: { on: vi.fn() } }).others();
  expect(keys.map((key) => decodeMark(storage[key]))).toEqual([
    { opening: true },
    { world: 'one', opening: true },
    { world: 'two', opening: false },
  ]);
});

test.each(['{"version":2,"opening":true}', '{"version":1}', '{"vers'])(
  'the mark %s keeps no world closed',
  (text) => expect(decodeMark(text)).toBeUndefined(),
);
