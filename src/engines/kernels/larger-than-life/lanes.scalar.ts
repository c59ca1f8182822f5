// lanes.ts for runtimes without SIMD: a single lane, kept with its sign extended.

export type Lanes = i32;

export const CELLS: i32 = 1;

// @inline
export function bytesOfLanes<T>(): usize {
  return sizeof<T>();
}

// @inline
export function read<T>(at: usize): Lanes {
  return load<T>(at) as i32;
}

// @inline
export function write<T>(at: usize, lanes: Lanes): void {
  store<T>(at, lanes as T);
}

// @inline
export function every<T>(value: i32): Lanes {
  return value as T as i32;
}

// @inline
export function plus<T>(a: Lanes, b: Lanes): Lanes {
  return every<T>(a + b);
}

// @inline
export function minus<T>(a: Lanes, b: Lanes): Lanes {
  return every<T>(a - b);
}

// @inline
export function times<T>(a: Lanes, b: Lanes): Lanes {
  return every<T>(a * b);
}

// @inline
export function and(a: Lanes, b: Lanes): Lanes {
  return a & b;
}

// @inline
export function andNot(a: Lanes, b: Lanes): Lanes {
  return a & ~b;
}

// @inline
export function or(a: Lanes, b: Lanes): Lanes {
  return a | b;
}

// @inline
export function xor(a: Lanes, b: Lanes): Lanes {
  return a ^ b;
}

// @inline
export function equalCells(a: Lanes, b: Lanes): Lanes {
  return -i32(a === b);
}

// @inline
export function lowerCells(a: Lanes, b: Lanes): Lanes {
  return u8(a) < u8(b) ? a : b;
}

// @inline
export function isAnySet(lanes: Lanes): bool {
  return lanes !== 0;
}

// @inline
export function bitOfCells(cells: Lanes, bit: i32): u32 {
  return (cells >> bit) & 1;
}

// @inline
export function runningSums<T>(lanes: Lanes): Lanes {
  return every<T>(lanes);
}

// @inline
export function lastLane<T>(lanes: Lanes): Lanes {
  return every<T>(lanes);
}

// @inline
export function addCells<T>(sums: usize, cells: Lanes): void {
  write<T>(sums, read<T>(sums) + cells);
}

// @inline
export function cellsAbove<T>(counts: usize, bias: Lanes, limit: Lanes): Lanes {
  return -i32(plus<T>(read<T>(counts), bias) > limit);
}
