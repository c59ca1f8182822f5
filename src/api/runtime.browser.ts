// A page or a worker. Each kernel is a module of its own, which any bundler knows how to carry.

import { PetriError } from '../core/errors.ts';
import { kernelSource, loadEngines, type EnginesFor } from '../engines/engines.ts';
import { MEMORY_BUDGET, miscompilesSimd } from '../worker/browser-limits.ts';
import type { Runtime } from './runtime-parts.ts';

const DATA_URLS = import.meta.glob<string>('../../dist/kernels/*.wasm', {
  query: '?url&inline',
  import: 'default',
});

async function readKernel(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const [, base64] = (await DATA_URLS[`../../dist/kernels/${file}`]!()).split(',');
  return Uint8Array.from(atob(base64!), (byte) => byte.charCodeAt(0));
}

const simd = (): false | undefined => (miscompilesSimd() ? false : undefined);
let enginesFor: EnginesFor | undefined;

export const runtime: Runtime = {
  async enginesFor(rules) {
    const createEngine = await (enginesFor ??= loadEngines(readKernel, simd()))(rules);
    return (pattern, options) =>
      createEngine(pattern, { ...options, memory: options?.memory ?? MEMORY_BUDGET });
  },
  kernels: () => kernelSource(readKernel, simd()),
  // Unlike a timer, a message is not held back in a hidden tab.
  nextTask: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),
  ruleFileIn([folder]) {
    if (folder === undefined) return undefined;
    throw new PetriError('a browser has no ruleDirs: put the rule file after the pattern’s text');
  },
};
