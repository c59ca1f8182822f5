// As many numbers as the machine handles at once: here 16 bytes of them, with SIMD. The scalar
// build swaps this file for lanes.scalar.ts. `T` is the type of a sum: i8, i16 or i32.

/* eslint-disable @typescript-eslint/no-unused-vars -- the scalar twin needs each type. */

export type Lanes = v128;

/** How many cells, a byte each, are handled at once. */
export const CELLS: i32 = 16;

// @inline
export function bytesOfLanes<T>(): usize {
  return 16;
}

// @inline
export function read<T>(at: usize): Lanes {
  return v128.load(at);
}

// @inline
export function write<T>(at: usize, lanes: Lanes): void {
  v128.store(at, lanes);
}

// @inline
export function every<T>(value: i32): Lanes {
  return v128.splat<T>(value as T);
}

// @inline
export function plus<T>(a: Lanes, b: Lanes): Lanes {
  return v128.add<T>(a, b);
}

// @inline
export function minus<T>(a: Lanes, b: Lanes): Lanes {
  return v128.sub<T>(a, b);
}

/** Not for bytes. */
// @inline
export function times<T>(a: Lanes, b: Lanes): Lanes {
  return sizeof<T>() === 2 ? i16x8.mul(a, b) : i32x4.mul(a, b);
}

// @inline
export function and(a: Lanes, b: Lanes): Lanes {
  return v128.and(a, b);
}

// @inline
export function andNot(a: Lanes, b: Lanes): Lanes {
  return v128.andnot(a, b);
}

// @inline
export function or(a: Lanes, b: Lanes): Lanes {
  return v128.or(a, b);
}

// @inline
export function xor(a: Lanes, b: Lanes): Lanes {
  return v128.xor(a, b);
}

/** All ones in each byte that is equal. */
// @inline
export function equalCells(a: Lanes, b: Lanes): Lanes {
  return i8x16.eq(a, b);
}

// @inline
export function lowerCells(a: Lanes, b: Lanes): Lanes {
  return i8x16.min_u(a, b);
}

// @inline
export function isAnySet(lanes: Lanes): bool {
  return v128.any_true(lanes);
}

/** Gathers that bit of each cell. */
// @inline
export function bitOfCells(cells: Lanes, bit: i32): u32 {
  return i8x16.bitmask(i16x8.shl(cells, 7 - bit));
}

/** Each lane, plus all of those before it. */
// @inline
export function runningSums<T>(lanes: Lanes): Lanes {
  let sums = lanes;
  if (sizeof<T>() === 1) sums = plus<T>(sums, i64x2.shl(sums, 8));
  if (sizeof<T>() <= 2) sums = plus<T>(sums, i64x2.shl(sums, 16));
  sums = plus<T>(sums, i64x2.shl(sums, 32));
  // An index out of range gives zero, so only the upper half gets the lower one's total.
  const total = sizeof<T>() === 1 ? 0x07070707 : sizeof<T>() === 2 ? 0x07060706 : 0x07060504;
  return plus<T>(sums, v128.swizzle(sums, i32x4(-1, -1, total, total)));
}

/** The last lane, in every lane. */
// @inline
export function lastLane<T>(lanes: Lanes): Lanes {
  const last = sizeof<T>() === 1 ? 0x0f0f0f0f : sizeof<T>() === 2 ? 0x0f0e0f0e : 0x0f0e0d0c;
  return v128.swizzle(lanes, i32x4(last, last, last, last));
}

/** Adds each of the cells to its sum. */
// @inline
export function addCells<T>(sums: usize, cells: Lanes): void {
  if (sizeof<T>() === 1) return addTo<T>(sums, cells);
  const low = i16x8.extend_low_i8x16_u(cells);
  const high = i16x8.extend_high_i8x16_u(cells);
  if (sizeof<T>() === 2) {
    addTo<T>(sums, low);
    addTo<T>(sums + 16, high);
  } else {
    addTo<T>(sums, i32x4.extend_low_i16x8_u(low));
    addTo<T>(sums + 16, i32x4.extend_high_i16x8_u(low));
    addTo<T>(sums + 32, i32x4.extend_low_i16x8_u(high));
    addTo<T>(sums + 48, i32x4.extend_high_i16x8_u(high));
  }
}

// @inline
function addTo<T>(at: usize, lanes: Lanes): void {
  write<T>(at, plus<T>(read<T>(at), lanes));
}

/** All ones for each cell whose count, with `bias` added and taken as signed, is above `limit`. */
// @inline
export function cellsAbove<T>(counts: usize, bias: Lanes, limit: Lanes): Lanes {
  const first = above<T>(counts, bias, limit);
  if (sizeof<T>() === 1) return first;
  const second = above<T>(counts + 16, bias, limit);
  if (sizeof<T>() === 2) return i8x16.narrow_i16x8_s(first, second);
  const third = above<T>(counts + 32, bias, limit);
  const fourth = above<T>(counts + 48, bias, limit);
  return i8x16.narrow_i16x8_s(
    i16x8.narrow_i32x4_s(first, second),
    i16x8.narrow_i32x4_s(third, fourth),
  );
}

// @inline
function above<T>(counts: usize, bias: Lanes, limit: Lanes): Lanes {
  return v128.gt<T>(plus<T>(read<T>(counts), bias), limit);
}
