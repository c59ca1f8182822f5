/** In megabytes: what a phone gives a tab without closing it, where its memory is not known. */
export const MEMORY_BUDGET = 256;

/**
 * Safari 16.4 accepts SIMD, but its optimiser gets bitwise operations wrong (WebKit bug 258302),
 * so a test at start-up would pass. Not every iOS browser states its version: `withResolvers`,
 * which came in 17.4, marks a WebKit from after the fix.
 */
export function miscompilesSimd(): boolean {
  return navigator.userAgent.includes('AppleWebKit/605') && !('withResolvers' in Promise);
}
