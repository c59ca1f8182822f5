import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CellsBuilder } from '../../src/core/cells/cells-builder.ts';
import { seededRandom } from '../../src/core/cells/soup.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { builtInTable } from '../../src/core/rules/built-in/built-in-tables.ts';
import { readPattern } from '../../src/formats/read.ts';
import { readRuleFile } from '../../src/formats/rule-file/rule-file.ts';
import { writePattern } from '../../src/formats/write.ts';
import { runPattern } from '../../src/api/run-pattern.ts';
import { listOf } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { TABLE_KINDS, tablesOf } from '../support/rule-files.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const GOLLY_RULES = '/usr/share/golly/Rules';

function soupOf(states, side = 24) {
  const [builder, random] = [new CellsBuilder(), seededRandom(1)];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) builder.set(x, y, Math.floor(random() * states));
  }
  return builder.build();
}

/** Each of 8 states copies a neighbour of its own, so a tree would have to remember them all. */
function copyingTable(states) {
  const all = Array.from({ length: states }, (_, state) => state);
  const names = [...'abcdefgh'];
  return [
    `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:Moore\nsymmetries:none`,
    ...names.map((name) => `var ${name}={${all}}`),
    ...names.map((name, index) => `${index + 1},${names},${name}\n`),
  ].join('\n');
}

async function expectAsInGolly(text, format, options) {
  const rule = readRuleFile(text);
  const pattern = createPattern({ rule, cells: soupOf(rule.states) });
  const cwd = scratchFolder({ 'Random.rule': text, in: writePattern(pattern, format) });
  const args = ['-a', 'RuleLoader', '-s', './', '-m', '2', '-o', 'out.mc', 'in'];
  execFileSync('bgolly', args, { cwd, stdio: 'pipe' });
  const lookUp = (name) => ({ name, text });
  const golly = readPattern(readFileSync(join(cwd, 'out.mc')), {}, lookUp).pattern;
  expect(listOf((await runPattern(pattern, 2n, options)).cells)).toEqual(listOf(golly.cells));
}

describeWith('bgolly')('random tables run as in Golly, from what Petri writes', () => {
  test.each(TABLE_KINDS)('$neighbourhood with $symmetry', (kind) => {
    const formats = fc.constantFrom('rle', 'macrocell');
    const property = fc.asyncProperty(tablesOf(kind), formats, expectAsInGolly);
    return fc.assert(property, { numRuns: 2, endOnFailure: true });
  });

  test.each(['tiles', 'hashlife'])('on %s, one whose tree must start at the centre', (engine) => {
    const text = copyingTable(12);
    expect(readRuleFile(text).tree.centreFirst).toBe(true);
    return expectAsInGolly(text, 'rle', { engine });
  });
});

describe.skipIf(!existsSync(GOLLY_RULES))("Golly's rule files", () => {
  const files = () =>
    readdirSync(GOLLY_RULES)
      .filter((file) => file.endsWith('.rule'))
      .map((file) => readFileSync(join(GOLLY_RULES, file), 'latin1'));
  const treeOf = (text) => `${readRuleFile(text).tree.nodes}`;

  test('are all read, and those that Petri defines itself give the same tree', () => {
    const rules = files().map((text) => readRuleFile(text));
    const builtIn = rules.filter(({ notation }) => builtInTable(notation));
    expect(builtIn.length).toBeGreaterThan(5);
    for (const { notation, tree } of builtIn) expect(builtInTable(notation).tree).toEqual(tree);
  });

  test('that have both a table and a tree give the same from each', () => {
    const both = files().filter((text) => /^@TABLE/m.test(text) && /^@TREE/m.test(text));
    expect(both.length).toBeGreaterThan(3);
    for (const text of both) {
      expect(treeOf(text.replace('@TABLE', '@OTHER'))).toBe(
        treeOf(text.replace('@TREE', '@OTHER')),
      );
    }
  });
});
