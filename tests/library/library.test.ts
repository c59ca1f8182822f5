import { describe, expect, test } from 'vitest';
import { moveCells } from '../../src/core/cells/cells.ts';
import { NAMED_RULES } from '../../src/core/rules/named-rules.ts';
import { factsOf } from '../../src/library/facts.ts';
import { BEST_FIRST } from '../../src/library/highlights.ts';
import { findEntry, LIBRARY, namesOf, patternOf } from '../../src/library/library.ts';
import { animatePreview } from '../../src/library/preview-animation.ts';
import { searchLibrary } from '../../src/library/search.ts';
import { builds } from '../support/engines.ts';
import { drawingOf, listOf } from '../support/picture.ts';

const countIn = (rule) => LIBRARY.filter((entry) => entry.rule === rule).length;

test('there are at least 120 patterns for Life, and three for each preset rule', () => {
  expect(countIn('B3/S23')).toBeGreaterThanOrEqual(120);
  expect(NAMED_RULES.filter(({ notation }) => countIn(notation) < 3)).toEqual([]);
});

test('every name leads to its own entry, and no two entries are alike', () => {
  for (const entry of LIBRARY) {
    for (const name of namesOf(entry)) expect(findEntry(name), name).toBe(entry);
  }
  expect(new Set(LIBRARY.map(({ rule, rle }) => rule + rle)).size).toBe(LIBRARY.length);
});

test('the best come first, and none is lost by it', () => {
  expect(new Set(BEST_FIRST.slice(0, 12).map(({ kind }) => kind)).size).toBeGreaterThan(5);
  expect(new Set(BEST_FIRST)).toEqual(new Set(LIBRARY));
});

test('a name is found however it is spelled', () => {
  expect(findEntry("KOK'S  galaxy").id).toBe('koks-galaxy');
  expect(findEntry('')).toBeUndefined();
  expect(findEntry('glid')).toBeUndefined();
});

test.each([
  ['glider', 'Spaceship, period 4, c/4 diagonal'],
  ['weekender', 'Spaceship, period 7, 2c/7 orthogonal'],
  ['sir-robin', 'Spaceship, period 6, (2,1)c/6 oblique'],
  ['seeds-photon', 'Spaceship, c orthogonal'],
  ['acorn', 'Methuselah, settles at 5,206'],
  ['diehard', 'Methuselah, dies at 130'],
  ['block', 'Still life'],
])('the facts of %s', (id, facts) => expect(factsOf(findEntry(id))).toBe(facts));

describe('search', () => {
  const found = (query) => searchLibrary(query).map(({ id }) => id);

  test('puts the exact name first', () => {
    expect(found('ship')[0]).toBe('ship');
    expect(found('LWSS')[0]).toBe('lwss');
  });

  test('knows periods, speeds, people, years and rules', () => {
    expect(found('p3')).toContain('pulsar');
    expect(found('p3')).not.toContain('gosper-glider-gun');
    expect(found('c/10')).toEqual(['copperhead', 'fireship']);
    expect(found('ekstrom')).toEqual(['fireship']);
    expect(found('gun 2015')).toEqual(['simkin-glider-gun']);
    expect(found('replicator').slice(0, 2)).toEqual(['highlife-replicator', 'replicating-dot']);
  });

  test.each([
    ['guns', 'gosper-glider-gun'],
    ['gliders', 'glider'],
    ['loaves', 'loaf'],
    ['galaxies', 'koks-galaxy'],
    ['still lives', 'block'],
    ['eaters', 'eater'],
    ['logic', 'inline-inverter'],
    ['breeder', 'spacefiller'],
    ['glidr', 'glider'],
    ['gilders', 'glider'],
    ['gospr gun', 'gosper-glider-gun'],
    ['copper head', 'copperhead'],
    ['pentadecathalon', 'pentadecathlon'],
    ['sawteeth', 'sawtooth'],
    ['corderships', 'two-engine-cordership'],
  ])('for "%s" finds %s first', (query, id) => expect(found(query)[0]).toBe(id));

  test('guesses at no word that it knows, nor at a number', () => {
    expect(found('snark')).toEqual(['snark']);
    expect(found('snark gun')).toEqual([]);
    expect(found('p139')).toEqual([]);
  });

  test('gives everything for nothing, and nothing for nonsense', () => {
    expect(found(' ')).toHaveLength(LIBRARY.length);
    expect(found('zzz')).toEqual([]);
  });
});

describe('a moving preview', () => {
  const previewOf = (id) =>
    animatePreview(patternOf(findEntry(id)), findEntry(id).claims, builds.simd);

  test('of an oscillator is one period long', () => {
    expect(previewOf('blinker').frames.map(drawingOf)).toEqual(['ooo', 'o\no\no']);
  });

  test('of a spaceship rides along, so that the loop has no seam', () => {
    const { frames, drift } = previewOf('lwss');
    const engine = builds.simd({ ...patternOf(findEntry('lwss')), cells: frames.at(-1) });
    engine.advance(1n);
    const travelled = drift.map((each) => BigInt(each * frames.length));
    expect(listOf(engine.snapshot())).toEqual(listOf(moveCells(frames[0], ...travelled)));
  });

  test('of a reflector begins before its glider arrives', () => {
    expect(listOf(previewOf('snark').frames[0])).toEqual(
      listOf(patternOf(findEntry('snark')).cells),
    );
  });

  test('of a gun stays on the gun, though its gliders leave', () => {
    expect(previewOf('gosper-glider-gun').viewBox.width).toBeLessThanOrEqual(36n + 14n);
  });
});
