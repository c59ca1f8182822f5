import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import {
  kernelSource,
  loadEngines,
  type EnginesFor,
  type KernelSource,
} from '../engines/engines.ts';

const { resolve } = createRequire(import.meta.url);

const read = (file: string): Promise<Uint8Array<ArrayBuffer>> =>
  readFile(resolve(`#kernels/${file}`));

let enginesFor: EnginesFor | undefined;

/** The engines, with their kernels read from the package's own files. */
export const nodeEngines: EnginesFor = (rules) => (enginesFor ??= loadEngines(read))(rules);

export function nodeKernels(): KernelSource {
  return kernelSource(read);
}
