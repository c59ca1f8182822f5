import { expect, test } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { WRITABLE_FORMATS } from '../../src/formats/format.ts';
import { omissionsOf } from '../../src/formats/omissions.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { picture } from '../support/picture.ts';

const FULL = createPattern({
  ...parseRulestring('B36/S23:T20,20'),
  cells: picture`ooo`,
  generation: 7n,
  name: 'Blinker',
  author: 'Anon',
  comments: ['It turns.'],
});

const partsOf = ({ rule, topology, generation, name, author, comments }) =>
  Object.entries({ rule, board: topology, generation, name, author, comments }).map(
    ([part, value]) => [part, typeof value === 'bigint' ? String(value) : JSON.stringify(value)],
  );

test.each(WRITABLE_FORMATS)(
  'what %s is said to leave out is just what a round trip loses',
  (format) => {
    const after = Object.fromEntries(partsOf(readPattern(writePattern(FULL, format)).pattern));
    const lost = partsOf(FULL).filter(([part, value]) => value !== after[part]);
    expect(omissionsOf(FULL, format)).toEqual(lost.map(([part]) => part));
    expect(omissionsOf(createPattern({ cells: FULL.cells }), format)).toEqual([]);
  },
);
