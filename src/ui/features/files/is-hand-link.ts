/** Whether an address gives a pattern in words that can be written by hand: `?pattern=acorn`. */
export function isHandLink(address: string): boolean {
  return /[?&#](?:rle|pattern)=/.test(address);
}
