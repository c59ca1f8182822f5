// The squares that a descent is working on, for each level. When it is cut short, for time or for
// memory, the collector keeps them and their results, so that the next descent is back at the same
// place after a few lookups a level.

export const MAX_LEVEL: i32 = 1023;

const PINS_PER_LEVEL = 13;
export const PINS_BYTES: i32 = (MAX_LEVEL + 1) * PINS_PER_LEVEL * sizeof<usize>();
export const PINS = memory.data(PINS_BYTES, 4);

// @inline
export function pin(level: i32, index: i32, address: usize): usize {
  store<usize>(PINS + (level * PINS_PER_LEVEL + index) * sizeof<usize>(), address);
  return address;
}

export function unpinAll(): void {
  memory.fill(PINS, 0, PINS_BYTES);
}
