import { readFile } from 'node:fs/promises';
import { loadEngines } from '../../src/engines/engines.ts';
import { FAMILIES } from '../../src/engines/families.ts';

const read = (file) => readFile(`dist/kernels/${file}`);

const kinds = Object.keys(FAMILIES).map((kind) => ({ kind }));

/** The engines of every family, in both builds. */
export const builds = {
  simd: await loadEngines(read)(kinds),
  scalar: await loadEngines(read, false)(kinds),
};
