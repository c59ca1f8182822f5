export const WORLDS_FORMAT = 'petri-worlds';

/** The field comes first in every version, so the start of the file is enough. */
const SIGN = new RegExp(String.raw`^\s*\{[^]*"format"\s*:\s*"${WORLDS_FORMAT}"`);
const BYTES_LOOKED_AT = 4096;

/** Whether “Export all” wrote this file or text. It may still be damaged further on. */
export async function isWorldsFile(source: Blob | string): Promise<boolean> {
  const start = source.slice(0, BYTES_LOOKED_AT);
  return SIGN.test(typeof start === 'string' ? start : await start.text());
}
