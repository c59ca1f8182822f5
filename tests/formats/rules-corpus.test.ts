// Other people's files, which are no part of the project: without them this is skipped.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { boundsOf, eachCell } from '../../src/core/cells/cells.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { ruleFileIn } from '../../src/node/rule-folders.ts';
import { runPattern } from '../../src/api/run-pattern.ts';

const FOLDER = join(process.env.PETRI_CORPUS ?? 'no/corpus', '../rules');
const TABLE = join(FOLDER, 'expected.tsv');
const lookUp = (name) => ruleFileIn([join(FOLDER, 'rules')], name);

function expectedRows() {
  if (!existsSync(TABLE)) return [];
  const [heading, ...rows] = readFileSync(TABLE, 'utf8').trim().split('\n');
  const columns = heading.split('\t');
  return rows.map((row) => Object.fromEntries(row.split('\t').map((v, i) => [columns[i], v])));
}

/** As the corpus describes what Golly gave: every cell that is not 0, from the box's top left. */
function summaryOf({ cells }) {
  const box = boundsOf(cells);
  const listed = Array.from(eachCell(cells), ({ x, y, state }) => [
    Number(x - box.x),
    Number(y - box.y),
    state,
  ]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const lines = listed.map((cell) => `${cell.join(' ')}\n`).join('');
  const digest = createHash('sha256').update(lines).digest('hex').slice(0, 12);
  return { cells: `${listed.length}`, width: `${box.width}`, height: `${box.height}`, digest };
}

describe.skipIf(!existsSync(TABLE))('the corpus of rules runs as in Golly', () => {
  test.each(expectedRows())('$family: $file after $generations', async (row) => {
    const { pattern } = readPattern(readFileSync(join(FOLDER, row.file)), {}, lookUp);
    const later = await runPattern(pattern, BigInt(row.generations));
    const rle = writePattern(later, 'rle');
    const { cells, width, height, digest } = row;
    expect(summaryOf(readPattern(rle).pattern)).toEqual({ cells, width, height, digest });
  });
});
