import { readFile } from 'node:fs/promises';
import { loadEngines } from '../../src/engines/engines.ts';

const read = (file) => readFile(`dist/kernels/${file}`);

/** The engines of both builds. */
export const builds = { simd: await loadEngines(read), scalar: await loadEngines(read, false) };
