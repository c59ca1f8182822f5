import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { populationOf } from '../../src/core/cells/cells.ts';
import { PetriError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring, parseRule } from '../../src/core/rules/rule-notation.ts';
import { encodePattern } from '../../src/storage/save-format.ts';
import { decodePattern, decodeView } from '../../src/storage/world-reader.ts';
import { listOf, picture } from '../support/picture.ts';

const fixture = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));
const saved = { ...fixture.pattern, tree: Uint32Array.from(fixture.pattern.tree) };

test('a save of version 1 opens, and always must', () => {
  const pattern = decodePattern(saved);
  expect(pattern).toMatchObject({ name: 'Two specks', generation: 2n ** 70n });
  expect(formatRulestring(pattern)).toBe('/2/3:T100,80');
  expect(listOf(pattern.cells)).toEqual(['-40,-3=1', '-39,-3=2', '10,-2=1'].sort());
  expect(decodeView(fixture.view)).toEqual({
    origin: { x: -15n, y: 2n },
    matrix: [0, 12, -12, 0, 3.5, -1],
  });
});

test('any cells come back as they were', () => {
  const place = fc.bigInt(-5000n, 5000n);
  const cell = fc.record({ x: place, y: place, state: fc.integer({ min: 1, max: 255 }) });
  fc.assert(
    fc.property(fc.array(cell), (list) => {
      const pattern = createPattern({ cells: cellsOf(list), rule: parseRule('/2/256') });
      expect(listOf(decodePattern(encodePattern(pattern)).cells)).toEqual(listOf(pattern.cells));
    }),
  );
});

test('a tree of 4^60 cells is saved as a tree', () => {
  let cells = picture`o`;
  for (let times = 0; times < 60; times++) {
    cells = { ...cells, root: Array(4).fill(cells.root), level: cells.level + 1 };
  }
  const encoded = encodePattern(createPattern({ cells }));
  expect(encoded.tree.byteLength).toBeLessThan(2000);
  expect(populationOf(decodePattern(encoded).cells)).toBe(4n ** 60n);
});

test.each([
  [{ version: 2 }, /newer version/],
  [{ generation: 'soon' }, /missing/],
  [{ rule: 'B9' }, /not a rule/],
  [{ tree: saved.tree.slice(0, -1) }, /damaged/],
  [{ tree: Uint32Array.of(0, 1, 0, 0, 0) }, /damaged/],
])('a broken save is refused with its cause (%#)', (damage, cause) => {
  expect(() => decodePattern({ ...saved, ...damage })).toThrow(PetriError);
  expect(() => decodePattern({ ...saved, ...damage })).toThrow(cause);
});

test('a view that could not be shown is dropped', () => {
  expect(decodeView({ ...fixture.view, matrix: [0, 0, 0, 0, 0, 0] })).toBeUndefined();
});
