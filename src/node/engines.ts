import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { loadEngines, type EnginesFor } from '../engines/engines.ts';

const { resolve } = createRequire(import.meta.url);

let enginesFor: EnginesFor | undefined;

/** The engines, with their kernels read from the package's own files. */
export const nodeEngines: EnginesFor = (rules) =>
  (enginesFor ??= loadEngines((file) => readFile(resolve(`#kernels/${file}`))))(rules);
