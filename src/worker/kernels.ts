import {
  kernelSource,
  loadEngines,
  type EnginesFor,
  type KernelSource,
} from '../engines/engines.ts';

const URLS = import.meta.glob<string>('./*.wasm', {
  base: '../../dist/kernels',
  query: '?url',
  import: 'default',
  eager: true,
});

/** In megabytes: what a phone gives a tab without closing it. */
const MEMORY_BUDGET = 256;

/** The engines, with their kernels fetched from beside the app. */
export function browserEngines(): EnginesFor {
  const enginesFor = loadEngines(fetchKernel, miscompilesSimd() ? false : undefined);
  return async (rules, needs) => {
    // Without Life's tiles nothing runs. Any other may load another time, as storage may work.
    await enginesFor([], { hashLife: false });
    const createEngine = await enginesFor(rules, needs).catch(() => {
      throw new DOMException('the engine for its rule could not be fetched', 'NetworkError');
    });
    return (pattern, options) => createEngine(pattern, { memory: MEMORY_BUDGET, ...options });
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

/**
 * Safari 16.4 accepts SIMD, but its optimiser gets bitwise operations wrong (WebKit bug 258302),
 * so a test at start-up would pass. Not every iOS browser states its version: `withResolvers`,
 * which came in 17.4, marks a WebKit from after the fix.
 */
function miscompilesSimd(): boolean {
  return navigator.userAgent.includes('AppleWebKit/605') && !('withResolvers' in Promise);
}
