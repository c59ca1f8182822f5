import { expect, test } from 'vitest';
import { chordOf } from '../../src/client/input/keys.ts';

test.each([
  [{ key: 'F' }, 'f'],
  [{ key: ' ' }, 'Space'],
  [{ key: '?', shiftKey: true }, '?'],
  [{ key: '[', ctrlKey: true, altKey: true }, '['],
  [{ key: '+', ctrlKey: true }, 'Mod++'],
  [{ key: 'Z', metaKey: true, shiftKey: true }, 'Mod+Shift+z'],
  [{ key: 'ArrowLeft', altKey: true }, 'Alt+ArrowLeft'],
])('%o is spelled %s', (event, chord) => {
  expect(chordOf(event)).toBe(chord);
});
