import {
  kernelSource,
  loadEngines,
  type EnginesFor,
  type KernelSource,
} from '../engines/engines.ts';
import { miscompilesSimd } from './browser-limits.ts';
import { engineOptions } from './memory-budget.ts';

const URLS = import.meta.glob<string>('./*.wasm', {
  base: '../../dist/kernels',
  query: '?url',
  import: 'default',
  eager: true,
});

/** The engines, with their kernels fetched from beside the app. */
export function browserEngines(): EnginesFor {
  const enginesFor = loadEngines(fetchKernel, miscompilesSimd() ? false : undefined);
  return async (rules, needs) => {
    // Without Life's tiles nothing runs. Any other may load another time, as storage may work.
    await enginesFor([], { hashLife: false });
    const createEngine = await enginesFor(rules, needs).catch(() => {
      throw new DOMException('the engine for its rule could not be fetched', 'NetworkError');
    });
    return (pattern, options) => createEngine(pattern, { ...engineOptions(), ...options });
  };
}

export function browserKernels(): KernelSource {
  return kernelSource(fetchKernel, miscompilesSimd() ? false : undefined);
}

async function fetchKernel(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(URLS[`./${file}`]!);
  if (!response.ok) throw new Error(`${file} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
