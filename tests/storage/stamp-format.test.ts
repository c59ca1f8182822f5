import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { decodeStamp, encodeStamp } from '../../src/storage/stamp-format.ts';
import { drawingOf, listOf, picture } from '../support/picture.ts';
import version1 from './stamp-version-1.json' with { type: 'json' };

test('a stamp of version 1 opens', () => {
  const { name, rule, cells } = decodeStamp(version1);
  expect([name, rule.notation, drawingOf(cells)]).toEqual(['Bolt <b>', '345/2/4', 'oo\n22\n33']);
});

test('a stamp keeps its name, rule and cells, and forgets where it was', () => {
  const cells = picture`o.o .2.`;
  const kept = { name: 'Two\nlines', rule: parseRule('/2/3') };
  const far = createPattern({ ...kept, cells: moveCells(cells, 2n ** 70n, -5n) });
  const read = decodeStamp(encodeStamp(far));
  expect(read).toMatchObject(kept);
  expect(listOf(read.cells)).toEqual(listOf(cells));
});

test.each([
  [{ ...version1, version: 2 }, /newer version/],
  [{ ...version1, rle: version1.rle.slice(0, -3) }, /missing/],
  [{ ...version1, rle: 7 }, /missing/],
  [undefined, /missing/],
])('a damaged or later stamp is refused: %j', (saved, cause) => {
  expect(() => decodeStamp(saved)).toThrow(cause);
});
