// How far each level hops in the next descent: see ../../hashlife/hop-plan.ts.

import { MAX_LEVEL } from './pins';

/** For each level: a name for the length of its hop, 0 if that is none; and its first phase's. */
const HOP_KEYS = memory.data((MAX_LEVEL + 1) * sizeof<u32>(), 4);
const HOP_BITS = memory.data(MAX_LEVEL + 1);
export let blockHop: i32 = 0;
/** Leaps are even and start from even generations; a hop may start from an odd one. */
export let hopParity: i32 = 0;

export function planHop(level: i32, key: u32, leapsFirst: bool): void {
  store<u32>(HOP_KEYS + level * sizeof<u32>(), key);
  store<bool>(HOP_BITS + level, leapsFirst);
}

export function planBlockHop(generations: i32, parity: i32): void {
  blockHop = generations;
  hopParity = parity;
}

// @inline
export function hopKeyAt(level: i32): u32 {
  return load<u32>(HOP_KEYS + level * sizeof<u32>());
}

// @inline
export function hopLeapsFirst(level: i32): bool {
  return load<bool>(HOP_BITS + level);
}
