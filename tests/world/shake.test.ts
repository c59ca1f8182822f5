// Every command after every other, in orders that no one would think to write down.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { PetriError } from '../../src/core/errors.ts';
import { parseTopology } from '../../src/core/geometry/topology-parser.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring, parseRule } from '../../src/core/rules/rule-notation.ts';
import { encodeContents } from '../../src/storage/world-format.ts';
import { decodeContents } from '../../src/storage/world-reader.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { builds } from '../support/engines.ts';
import { listOf, picture } from '../support/picture.ts';

const offset = fc.oneof(
  { arbitrary: fc.bigInt(-40n, 40n), weight: 9 },
  // Further than tiles reach.
  fc.constant(2n ** 40n),
);
const point = fc.record({ x: offset, y: offset });
const box = point.map((corner) => ({ ...corner, width: 13n, height: 9n }));
const cells = fc
  .tuple(fc.constantFrom(picture`.oo oo. .o.`, picture`o2o 3oo`, picture`ooo`), point)
  .map(([cells, { x, y }]) => moveCells(cells, x, y));
const rule = fc
  .constantFrom(
    'Life',
    'HighLife',
    '/3/3',
    '345/2/4',
    '/2/3',
    'B0123/S123',
    'B2/S34H',
    'LifeHistory',
    'LifeSuper',
    'WireWorld',
    'R2,C3,S3-6,B4-5',
    'W30',
  )
  .map(parseRule);
const topology = fc
  .constantFrom('P0,0', 'P33,7', 'T20+3,24', 'T0,12', 'K20*,24', 'C21,18', 'S19')
  .map(parseTopology);
const state = fc.constantFrom(undefined, undefined, 0, 2, 3, 6, 25);
const command = (type, details = {}) => fc.record({ type: fc.constant(type), ...details });

const undoable = fc.oneof(
  command('place', { cells, clear: fc.option(box, { nil: undefined }) }),
  command('reshape', { rule }),
  command('reshape', { topology }),
  command('random', { near: box, density: fc.constant(0.4), seed: fc.nat() }),
  command('clear'),
);
const other = fc.oneof(
  command('toggle', { at: point, state }),
  command('stroke', { points: fc.array(point, { maxLength: 3 }), state }),
  command('goTo', { generation: fc.bigInt(0n, 20n) }),
  command('engine', { choice: fc.constantFrom('auto', 'tiles', 'hashlife') }),
  ...['endStroke', 'cancelStroke', 'undo', 'redo', 'step', 'stepBack'].map((type) => command(type)),
);
const commands = fc.array(
  fc.oneof(
    undoable.map((command) => ({ command, undoable: true })),
    { arbitrary: other.map((command) => ({ command })), weight: 2 },
  ),
  { minLength: 12, maxLength: 30 },
);

const stateOf = (pattern) => [formatRulestring(pattern), pattern.generation, listOf(pattern.cells)];

function send(world, command) {
  world.apply(command);
  while (world.status().timeline.seek) world.work(Infinity);
  return stateOf(world.pattern());
}

/** As after a reload: the save's opening, run forward, must lead to the save. */
function replayed(world) {
  const saved = encodeContents({ pattern: world.pattern(), recording: world.recording() });
  const { pattern, recording, pastLost } = decodeContents(saved);
  expect(pastLost).toBeUndefined();
  const reopened = new LocalWorld(pattern, builds.simd);
  if (recording) reopened.recall(recording);
  send(reopened, { type: 'goTo', generation: 0n });
  return send(reopened, { type: 'goTo', generation: pattern.generation });
}

test('any change is announced, can be undone and survives a save; a refusal changes nothing', () => {
  fc.assert(
    fc.property(commands, (commands) => {
      const world = new LocalWorld(createPattern(), builds.simd);
      const causes = new Set();
      world.changes.subscribe(({ cause }) => causes.add(cause));
      for (const { command, undoable } of commands) {
        const before = stateOf(world.pattern());
        causes.clear();
        try {
          send(world, command);
        } catch (error) {
          if (!(error instanceof PetriError)) throw error;
          expect(stateOf(world.pattern())).toEqual(before);
          continue;
        }
        const after = stateOf(world.pattern());
        if (!causes.has('edit') && !causes.has('advance')) expect(after).toEqual(before);
        if (!undoable) continue;
        expect(send(world, { type: 'undo' })).toEqual(before);
        expect(send(world, { type: 'redo' })).toEqual(after);
      }
      expect(replayed(world)).toEqual(stateOf(world.pattern()));
    }),
    { numRuns: 20 },
  );
});
