// HashLife's time goes to waiting for memory, and WebAssembly cannot ask for a prefetch. But in a loop
// that does nothing else, the processor waits for dozens of reads at once.

import { ADDRESS_BYTES } from './node';

const LAST_READ = memory.data(sizeof<u32>(), sizeof<u32>());

/**
 * Brings what a list of addresses points to into the cache. It goes by fours, so the list
 * holds some address up to the next multiple of four.
 */
// @inline
export function readAhead(list: usize, count: i32): void {
  let bits = 0;
  for (let at = list; at < list + count * ADDRESS_BYTES; at += 4 * ADDRESS_BYTES) {
    bits |= readFour(at);
  }
  keep(bits);
}

/** The same for the quarters of each node in a list. */
// @inline
export function readQuartersAhead(list: usize, count: i32): void {
  let bits = 0;
  for (let at = list; at < list + count * ADDRESS_BYTES; at += ADDRESS_BYTES) {
    bits |= readFour(load<usize>(at));
  }
  keep(bits);
}

// @inline
function readFour(addresses: usize): u32 {
  const two = load<u32>(load<usize>(addresses)) | load<u32>(load<usize>(addresses, 4));
  return two | load<u32>(load<usize>(addresses, 8)) | load<u32>(load<usize>(addresses, 12));
}

/** Or the compiler would drop the reading. */
// @inline
function keep(bits: u32): void {
  store<u32>(LAST_READ, bits);
}
