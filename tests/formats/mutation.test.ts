import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sameCells } from '../../src/core/cells/same-cells.ts';
import { PetriError } from '../../src/core/errors.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';

const SAMPLES = {
  rle: '#CXRLE Pos=-1,2 Gen=7\n#N Name\nx = 3, y = 4, rule = B36/S23:T40,30\nbo$2bo2$3o!\n',
  'rle with states': 'x = 4, y = 2, rule = 345/2/60\n.A2B$pAqB!\n',
  cells: '!Name: Glider\n.O\n..O\n\nOOO\n',
  life105: '#Life 1.05\n#D Glider\n#R 23/36\n#P -1 -1\n.*\n..*\n#P 4 4\n***\n',
  life106: '#Life 1.06\n0 -1\n1 0\n-1 1\n',
  macrocell: '[M2]\n#R B3/S23\n#G 4\n.*$..*$***$\n4 1 0 0 1\n5 2 2 0 0\n6 0 3 3 0\n',
  'macrocell with states': '[M2]\n#R /2/3\n1 1 2 0 1\n2 1 0 0 1\n3 2 2 0 2\n',
  apgcode: 'xp15_4r4z4r4wy23',
  grid: '.o.\n..o\nooo\n',
};

const bytesOf = (text) => [...new TextEncoder().encode(text)];
const insertion = fc.oneof(
  fc.constantFrom(...'019-$!#*.boAy=,: \n', '99999999999', '').map(bytesOf),
  fc.array(fc.nat(255), { maxLength: 2 }),
);
const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), insertion), { minLength: 1, maxLength: 3 });

function mutate(original, splices) {
  const bytes = [...original];
  for (const [at, removed, added] of splices) bytes.splice(at % bytes.length, removed, ...added);
  return Uint8Array.from(bytes);
}

/** The pattern, or nothing if the input was refused in the proper way. */
function tryToRead(bytes) {
  try {
    return readPattern(bytes).pattern;
  } catch (error) {
    expect(error).toBeInstanceOf(PetriError);
    expect(error.message).toMatch(/^\P{Cc}*$|\t/u);
    expect(error.line ?? 1).toBeLessThanOrEqual(bytes.length + 1);
    return undefined;
  }
}

test.each(Object.entries(SAMPLES))('damaged %s is refused or is a sound pattern', (_, sample) => {
  const property = fc.property(edits, (splices) => {
    const pattern = tryToRead(mutate(bytesOf(sample), splices));
    if (!pattern) return;
    const back = readPattern(writePattern(pattern, 'macrocell')).pattern;
    expect(sameCells(back.cells, pattern.cells)).toBe(true);
  });
  fc.assert(property, { numRuns: 300 });
});

test('damaged gzip never gives other cells', () => {
  const packed = gzipSync(Uint8Array.from(bytesOf(SAMPLES.rle)), { mtime: 0 });
  const { cells } = readPattern(packed).pattern;
  const property = fc.property(edits, (splices) => {
    const pattern = tryToRead(mutate(packed, splices));
    if (pattern) expect(sameCells(pattern.cells, cells)).toBe(true);
  });
  fc.assert(property, { numRuns: 500 });
});
