import { expect, test } from 'vitest';
import { findingInRange } from '../../src/analysis/finding.ts';
import { identify } from '../../src/analysis/identify.ts';
import { boundsOf, moveCells } from '../../src/core/cells/cells.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { middleOf } from '../../src/core/geometry/box.ts';
import { censusOf, context, drawn, named } from './context.ts';

test('a press in the hollow of a bug finds it, and not its neighbour', () => {
  const { cells: bug, rule } = named('bosco-bug');
  const cells = overlay(bug, moveCells(named('bosco').cells, 30n, 0n));
  const { x, y } = middleOf(boundsOf(bug));
  const at = (centre, radius) => findingInRange({ cells, rule, centre, radius }, 1, context);
  expect(at({ x: x + 1n, y }, 96)).toMatchObject({ title: 'Bug', motion: { period: 6, dx: -5 } });
  expect(at({ x, y }, 6).title).toBe('Too large for a press');
  expect(at({ x, y: y + 40n }, 96)).toBeUndefined();
});

test('an apgcode uses only the turns that its rule keeps', () => {
  // A row and a column of three, under rules in which they never change.
  const codesUnder = (rule) =>
    ['ooo', 'o o o'].map((row) => identify(drawn([row], rule), context).apgcode);
  expect(codesUnder('R2,C2,S0-24,B')).toEqual(['xs3_7', 'xs3_7']);
  expect(codesUnder('R1,C2,S0-1,B,N@40')).toEqual(['xs3_111', 'xs3_7']);
  // Its only birth needs the cells above, to the left and to the right.
  expect(codesUnder('MAPDw8PLw')).toEqual(['xs3_111', 'xs3_7']);
});

test('what cannot be analysed says so', () => {
  expect(() => censusOf(named('bosco'))).toThrow('objects are counted in Life-like rules');
  expect(() => identify(drawn(['o'], 'R2,C2,S,B0'), context)).toThrow('(B0)');
});
