// A program that leans on the first release's declarations in every way that they allowed.

import * as petri from 'petri-life';
import type { Box, Cell, FormatName, Pattern, Reading, ReadOptions } from 'petri-life';
import type { RunOptions, WritableFormat } from 'petri-life';

const TITLES: Record<FormatName, string> = {
  rle: 'RLE',
  cells: 'plaintext',
  life105: 'Life 1.05',
  life106: 'Life 1.06',
  macrocell: 'Macrocell',
  apgcode: 'apgcode',
  grid: 'grid',
};
const WRITTEN: Record<WritableFormat, number> = { rle: 0, cells: 0, life106: 0, macrocell: 0 };
const NEIGHBOURS = { moore: 8, vonNeumann: 4, hexagonal: 6 };
const ENGINES: Record<NonNullable<RunOptions['engine']>, RunOptions> = {
  auto: {},
  tiles: { engine: 'tiles', memory: 64 },
  hashlife: { engine: 'hashlife', signal: new AbortController().signal },
};

class Specimen implements Pattern {
  name = 'Mine';
  comments = ['Made by hand.'];
  generation = 2n;
  topology: Pattern['topology'] = { width: 0, height: 0, wraps: false, shiftX: 0, shiftY: 0 };
  rule: Pattern['rule'];
  cells: Pattern['cells'];

  constructor({ rule, cells }: Pattern) {
    const { notation, neighbourhood, states, birth, survival } = rule;
    this.rule = { notation, neighbourhood, states, birth, survival };
    this.cells = cells;
  }
}

/** Its fields are accessors, which a spread would leave behind. */
class Wrapper implements Pattern {
  #inner: Pattern;

  constructor(inner: Pattern) {
    this.#inner = inner;
  }
  get name() {
    return this.#inner.name;
  }
  get comments() {
    return this.#inner.comments;
  }
  get generation() {
    return this.#inner.generation;
  }
  get topology() {
    return this.#inner.topology;
  }
  get rule() {
    return this.#inner.rule;
  }
  get cells() {
    return this.#inner.cells;
  }
}

class UploadError extends petri.FormatError {
  file = 'upload.rle';
  placed = true;
}

const options: ReadOptions = { fileName: 'glider.cells' };
const read: Reading = petri.readPattern(new TextEncoder().encode('.O.\n..O\nOOO\n'), options);
const reading: Reading = { pattern: new Specimen(read.pattern), format: read.format, warnings: [] };
const { pattern } = reading;
console.log(TITLES[reading.format], NEIGHBOURS[pattern.rule.neighbourhood], read.warnings);

for (const [name, engine] of Object.entries(ENGINES)) {
  const later: Pattern = await petri.runPattern(new Wrapper(pattern), 4n, engine);
  const box: Box = petri.boundsOf(later.cells);
  console.log(name, later.generation, petri.populationOf(later.cells), box);
}
for (const format of Object.keys(WRITTEN) as WritableFormat[]) {
  console.log(JSON.stringify(petri.writePattern(new Wrapper(pattern), format)));
}

const patterns = ['o!', 'b2o!'].map((text) => petri.readPattern(text).pattern.cells);
const lists: Cell[][] = patterns.map(petri.eachCell).map((cells) => [...cells]);
console.log(lists.flat(), patterns.map(petri.populationOf));

const upload = new UploadError('too late', 3);
console.log(upload instanceof petri.PetriError, upload.name, upload.line, upload.placed);
for (const attempt of [
  () => petri.readPattern('#C One.\nx = 1, y = 1, rule = B9/S\no!'),
  () => petri.writePattern(petri.readPattern('x = 1, y = 1, rule = /2/3\nB!').pattern, 'cells'),
  () => petri.runPattern(pattern, -1),
]) {
  try {
    await attempt();
  } catch (error) {
    const line: number | undefined = error instanceof petri.FormatError ? error.line : undefined;
    console.log(String(error), line, error instanceof petri.LimitError);
  }
}
