// The engines of rule tables, beside the reference and Golly.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { eachCell, populationOf } from '../../src/core/cells/cells.ts';
import { LimitError } from '../../src/core/errors.ts';
import { isUnbounded, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { keepOnBoard } from '../../src/core/geometry/keep-on-board.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readPattern } from '../../src/formats/read.ts';
import { readRuleFile } from '../../src/formats/rule-file/rule-file.ts';
import { writePattern } from '../../src/formats/write.ts';
import { expectAgreement, scriptOf, stateOf } from '../support/agreement.ts';
import { boundedTopology } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { listOf } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { twistedTopology } from '../support/twisted-boards.ts';

const NEIGHBOURS = { Moore: 8, vonNeumann: 4, hexagonal: 6, oneDimensional: 2 };

/** A table uses only these of its states, so that its lines often match. */
const statesInUse = (states) => [...new Set([0, 1, states >> 1, states - 1])];

/** The text of a rule file. Most inputs of a line are variables, and one is never empty space. */
const tableOf = (neighbourhood) =>
  fc.constantFrom(2, 3, 4, 9, 34, 256).chain((states) => {
    const count = NEIGHBOURS[neighbourhood] + 1;
    const used = statesInUse(states);
    const input = fc.option(fc.constantFrom(...used), { freq: 2 });
    const line = fc
      .tuple(
        fc.array(fc.option(input, { freq: 2 }), { minLength: count, maxLength: count }),
        fc.nat(count - 1),
        fc.constantFrom(...used.slice(1)),
        fc.constantFrom(...used),
      )
      .map(([inputs, place, state, next]) =>
        [...inputs.with(place, state).map((each, at) => each ?? `v${at}`), next].join(),
      );
    return fc
      .array(line, { minLength: 8, maxLength: 16 })
      .map((lines) =>
        [
          `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:none`,
          ...Array.from({ length: count }, (_, at) => `var v${at}={${used}}`),
          ...lines,
          '',
        ].join('\n'),
      );
  });

function inManyStates(cells, { states }) {
  const used = statesInUse(states).slice(1);
  return cellsOf(
    [...eachCell(cells)].map((cell, at) => ({ ...cell, state: used[at % used.length] })),
  );
}

/** A table's text, a soup in its states, and what to do with it. */
const caseOf = (tables, topologies) =>
  tables.chain((text) =>
    scriptOf(fc.constant(null), topologies).map(([pattern, actions]) => {
      const rule = readRuleFile(text);
      const cells = keepOnBoard(pattern.topology, inManyStates(pattern.cells, rule));
      return { text, pattern: { ...pattern, rule, cells }, actions };
    }),
  );

const anyBoard = fc.oneof(fc.constant(UNBOUNDED), boundedTopology, twistedTopology);
const anyTable = fc.oneof(...Object.keys(NEIGHBOURS).map(tableOf));
const enginesOn = ({ topology }) => (isUnbounded(topology) ? ['tiles', 'hashlife'] : ['tiles']);

test.each(Object.keys(NEIGHBOURS))('%s tables agree with the reference, through edits', (name) => {
  fc.assert(
    fc.property(caseOf(tableOf(name), anyBoard), ({ pattern, actions }) =>
      expectAgreement(enginesOn(pattern), [pattern, actions]),
    ),
    { numRuns: 8 },
  );
});

describeWith('bgolly')('beside Golly', () => {
  /** Any rule with every state will do to carry the cells there and back. */
  const CARRIER = parseRule('/2/256');

  test.each(Object.keys(NEIGHBOURS))('%s tables run alike', (name) => {
    const folder = scratchFolder();
    const [input, output] = [join(folder, 'in.rle'), join(folder, 'out.mc')];
    const property = fc.property(caseOf(tableOf(name), anyBoard), ({ text, pattern }) => {
      const start = { ...pattern, generation: 0n };
      const rle = writePattern({ ...start, rule: CARRIER }, 'rle');
      writeFileSync(join(folder, 'Random.rule'), text);
      writeFileSync(input, rle.replace(CARRIER.notation, 'Random'));
      const options = ['-a', 'RuleLoader', '-s', `${folder}/`, '-m', '45', '-o', output];
      execFileSync('bgolly', [...options, input], { stdio: 'pipe' });
      const golly = readPattern(readFileSync(output, 'utf8').replace('Random', CARRIER.notation));
      for (const engine of enginesOn(start).map((engine) => builds.simd(start, { engine }))) {
        engine.advance(45n);
        expect(listOf(engine.snapshot()).join()).toBe(listOf(golly.pattern.cells).join());
      }
    });
    fc.assert(property, { numRuns: 6 });
  });
});

function lowestStates(cells, { x, y, level, columns, rows }) {
  const states = new Uint8Array(columns * rows);
  for (const cell of eachCell(cells)) {
    const [column, row] = [cell.x - x, cell.y - y].map((at) => Number(at >> BigInt(level)));
    const at = row * columns + column;
    states[at] = Math.min(states[at] || Infinity, cell.state);
  }
  return states;
}

test('from afar, a sample keeps its fullness and its lowest state', () => {
  fc.assert(
    fc.property(caseOf(anyTable, fc.constant(UNBOUNDED)), fc.nat(5), ({ pattern }, level) => {
      const reference = new ReferenceEngine(pattern);
      for (const create of Object.values(builds)) {
        for (const engine of enginesOn(pattern)) {
          const region = { x: -150n, y: -150n, level, columns: 360 >> level, rows: 360 >> level };
          const { values, states, ...sampled } = create(pattern, { engine }).sample(region);
          expect(Buffer.from(values).equals(reference.sample(sampled).values)).toBe(true);
          if (level === 0 || pattern.rule.states === 2) continue;
          expect(Buffer.from(states).equals(lowestStates(pattern.cells, sampled))).toBe(true);
        }
      }
    }),
    { numRuns: 12 },
  );
});

const ANT = createPattern({
  rule: parseRule('Langtons-Ant'),
  cells: cellsOf([{ x: 0n, y: 0n, state: 2 }]),
});

test('auto leaves tiles to follow an ant down its highway, and its snapshot shares squares', () => {
  const tiles = builds.simd(ANT, { engine: 'tiles' });
  tiles.advance(20_000n);
  const engine = builds.simd(ANT);
  const laps = 10n ** 12n;
  engine.advance(20_000n + 104n * laps);
  expect(engine.name).toBe('hashlife');
  // Each lap of 104 steps paints twelve more cells.
  expect(populationOf(engine.snapshot())).toBe(tiles.population() + 12n * laps);
});

test('a state that the rule lacks is dropped', () => {
  for (const engine of enginesOn(ANT)) {
    const cells = cellsOf([{ x: 0n, y: 0n, state: 15 }]);
    expect(builds.simd({ ...ANT, cells }, { engine }).population()).toBe(0n);
  }
});

describe.each(['tiles', 'hashlife'])('on %s', (name) => {
  /** Every neighbourhood but empty space has a line, with a scrambled result. */
  const lines = Array.from({ length: 3 ** 5 - 1 }, (_, at) => {
    return `${(at + 1).toString(3).padStart(5, '0')}${((at * at * 7919) % 1009) % 3}`;
  });
  const rule = readRuleFile(
    `@RULE Chaos\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n${lines.join('\n')}`,
  );
  const chaos = { ...ANT, rule };

  test('a pattern that outgrows the memory stops with its last whole generation', () => {
    const engine = builds.simd(chaos, { engine: name, memory: 0.5 });
    expect(() => engine.advance(100_000n)).toThrow(LimitError);
    const roomy = builds.simd(chaos, { engine: 'tiles' });
    roomy.advance(engine.generation);
    expect([engine.population(), engine.bounds()]).toEqual([roomy.population(), roomy.bounds()]);
  });

  test('with no time to spare it stops short, and gets there when asked again', () => {
    const [hurried, whole] = [0, 1].map(() => builds.simd(chaos, { engine: name }));
    expect(hurried.advance(150n, 0)).toBeLessThan(150n);
    while (hurried.generation < 150n) hurried.advance(150n - hurried.generation, 0);
    whole.advance(150n);
    expect(stateOf(hurried)).toEqual(stateOf(whole));
  });
});
