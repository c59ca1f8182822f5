import hashlifeScalar from '#kernels/hashlife.scalar.wasm?url';
import hashlifeSimd from '#kernels/hashlife.simd.wasm?url';
import tilesScalar from '#kernels/tiles.scalar.wasm?url';
import tilesSimd from '#kernels/tiles.simd.wasm?url';
import { loadEngines, type CreateEngine, type KernelFile } from '../engines/engines.ts';

const URLS: Record<KernelFile, string> = {
  'tiles.simd.wasm': tilesSimd,
  'tiles.scalar.wasm': tilesScalar,
  'hashlife.simd.wasm': hashlifeSimd,
  'hashlife.scalar.wasm': hashlifeScalar,
};

/** In megabytes: what a phone gives a tab without closing it. */
const MEMORY_BUDGET = 256;

/** The engines, with their kernels fetched from beside the app. */
export async function browserEngines(): Promise<CreateEngine> {
  const createEngine = await loadEngines(fetchKernel, miscompilesSimd() ? false : undefined);
  return (pattern, options) => createEngine(pattern, { memory: MEMORY_BUDGET, ...options });
}

async function fetchKernel(file: KernelFile): Promise<Uint8Array> {
  const response = await fetch(URLS[file]);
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
