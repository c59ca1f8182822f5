// What `Math` has only for numbers.

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** Divides, rounding down. */
export function floorOf(dividend: bigint, by: number): bigint {
  const divisor = BigInt(by);
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}
