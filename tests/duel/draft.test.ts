import { expect, test } from 'vitest';
import { draftAfterTap, outlookOf } from '../../src/duel/draft.ts';
import { positionFrom } from './pictures.ts';

const position = positionFrom(['.......', '000.11.', '....11.']);
const squareOf = (digits) => [...digits].map(Number);

test.each([
  ['41', { kill: '41' }],
  ['01 41', { kill: '41' }],
  ['41 41', undefined],
  ['00', { birth: '00', pay: [] }],
  ['00 01 11', { birth: '00', pay: ['01', '11'] }],
  ['00 01 11 21', { birth: '00', pay: ['11', '21'] }],
  ['00 01 11 01', { birth: '00', pay: ['11'] }],
  ['00 01 10', { birth: '10', pay: ['01'] }],
  ['00 01 00', undefined],
  ['00 01 41', { kill: '41' }],
])('taps at the xy %s make the draft %j', (taps, expected) => {
  const tap = (draft, digits) => draftAfterTap(position, draft, squareOf(digits));
  const revive = (_, value) => (typeof value === 'string' ? squareOf(value) : value);
  const draft = taps.split(' ').reduce(tap, undefined);
  expect(draft).toEqual(expected && JSON.parse(JSON.stringify(expected), revive));
});

test('the outlook marks just the squares that a move changes', () => {
  const changed = (draft) =>
    outlookOf(position, draft).flatMap(({ square, isChanged }) =>
      isChanged ? square.join('') : [],
    );
  expect(changed(undefined)).toEqual([]);
  expect(changed({ kill: [0, 1] })).toEqual(['10', '11', '12']);
});
