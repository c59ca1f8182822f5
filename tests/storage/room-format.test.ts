import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { browserKeyIn } from '../../src/rooms/player.ts';
import {
  decodeDraft,
  decodeEdit,
  decodeRoom,
  encodeRecord,
} from '../../src/storage/room-format.ts';

const stored = JSON.parse(readFileSync('tests/storage/rooms-version-1.json', 'utf8'));
const EDIT = stored['petri.unsent.edit.11-22-33-44.1'];

test('a room, an edit and a draft of version 1 are read', () => {
  expect(decodeRoom(stored['petri.room.abcdefghjkmn'])).toMatchObject({ name: 'Pond' });
  expect(decodeEdit(EDIT)).toMatchObject({ counter: 1, paint: { live: [[1, 1, 3]] } });
  expect(decodeDraft(stored['petri.unsent.draft.11-22-33-44']).paint.live).toEqual([[5, 5, 2]]);
  expect(encodeRecord(decodeEdit(EDIT))).toBe(EDIT);
});

test("an edit keeps its browser's key, and how often the board had been put back", () => {
  const { 'petri.browser-key': key, ...edits } = JSON.parse(
    readFileSync('tests/storage/rooms-version-1-restored.json', 'utf8'),
  );
  const { client, restores } = decodeEdit(Object.values(edits)[0]);
  expect([browserKeyIn(client), restores]).toEqual([key, 2]);
});

test.each([
  ['is missing', undefined],
  ['is cut short', EDIT.slice(0, -5)],
  ['is null', 'null'],
  ['is from a later version', EDIT.replace('"version":1', '"version":2')],
  ['has a cell that no board has', EDIT.replace('[1,1,3]', '[1,-1,3]')],
  ['is a control', EDIT.replace('"type":"paint"', '"type":"reset"')],
])('an edit that %s is not read', (_, text) => {
  expect(decodeEdit(text)).toBeUndefined();
});
