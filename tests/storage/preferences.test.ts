import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Settings } from '../../src/ui/shared/settings.ts';

const KEY = 'petri.settings';
const VERSION_1 = readFileSync(new URL('preferences-version-1.json', import.meta.url), 'utf8');

function settingsFrom(text) {
  const stored = new Map([[KEY, text]]);
  const localStorage = { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) };
  vi.stubGlobal('localStorage', localStorage);
  vi.stubGlobal('window', Object.assign(new EventTarget(), { localStorage }));
  vi.stubGlobal('matchMedia', () => new EventTarget());
  onTestFinished(() => vi.unstubAllGlobals());
  return { settings: new Settings(), stored };
}

test('the preferences of version 1 open whole, and later ones take their defaults', () => {
  const { settings } = settingsFrom(VERSION_1);
  expect(settings.preferences.value).toEqual({ ...JSON.parse(VERSION_1), persistenceAskedAt: 0 });
});

test.each([
  '{"theme":"sepia","engine":"gpu","density":"lots","whenSettled":3,"hues":"teal","age":1}',
  '{"density":7,"persistenceAskedAt":null}',
  'null',
  '{"theme":',
])('%s gives the defaults', (text) => {
  expect(settingsFrom(text).settings.preferences.value).toEqual(
    settingsFrom('{}').settings.preferences.value,
  );
});

test('a tab takes up what another has chosen, but for the engine', () => {
  const { settings, stored } = settingsFrom('{}');
  stored.set(KEY, '{"theme":"dark","engine":"tiles"}');
  window.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
  expect([settings.theme.value, settings.preferences.value.engine]).toEqual(['dark', 'auto']);
});

test('a change keeps what a later version stored', () => {
  const { settings, stored } = settingsFrom('{"sound":true}');
  settings.change({ theme: 'dark' });
  expect(JSON.parse(stored.get(KEY))).toMatchObject({ sound: true, theme: 'dark' });
});
