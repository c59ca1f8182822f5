import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { spansTaken } from '../../src/rooms/world-to-room.ts';
import { picture } from '../support/picture.ts';

test('a room gets the fullest part of a scattered world, and not its empty middle', () => {
  const cells = overlay(picture`ooo`, moveCells(picture`o`, 9000n, 9000n));
  expect(spansTaken(cells, { width: 32, height: 32 })).toEqual([[15, 16, 3]]);
});
