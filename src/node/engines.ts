import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { loadEngines, type CreateEngine } from '../engines/engines.ts';

const { resolve } = createRequire(import.meta.url);

let loading: Promise<CreateEngine> | undefined;

/** The engines, with their kernels read from the package's own files. */
export function nodeEngines(): Promise<CreateEngine> {
  return (loading ??= loadEngines((file) => readFile(resolve(`#kernels/${file}`))));
}
