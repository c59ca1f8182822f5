import { constants, rmSync } from 'node:fs';
import { access, chmod, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { systemMessageOf, EXIT, CliError } from './cli-error.ts';
import { onInterrupt } from './interrupt.ts';

/** Finds out before a long run, and not after it, that its result has nowhere to go. */
export async function checkWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw cannotWrite(path, 'it is a directory');
  await access(existing ? path : dirname(path), constants.W_OK).catch((error: unknown) => {
    throw cannotWrite(path, systemMessageOf(error));
  });
}

/** Writes all of the file or none of it; gzipped, if its name says so. */
export async function writeOutputFile(path: string, contents: string | Uint8Array): Promise<void> {
  const data = /\.gz$/i.test(path) ? (await import('node:zlib')).gzipSync(contents) : contents;
  try {
    const existing = await stat(path).catch(() => undefined);
    if (!existing) await replace(path, data);
    else if (existing.isFile()) await replace(await realpath(path), data, existing.mode);
    // A pipe or a device, such as /dev/null, must stay what it is.
    else await writeFile(path, data);
  } catch (error) {
    throw cannotWrite(path, systemMessageOf(error));
  }
}

async function replace(path: string, data: string | Uint8Array, mode?: number): Promise<void> {
  // In the same folder, as only a rename within a file system is atomic.
  const draft = join(dirname(path), `.petri-${crypto.randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const stopListening = onInterrupt(discard);
  try {
    await writeFile(draft, data, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, path);
  } finally {
    discard();
    stopListening();
  }
}

function cannotWrite(path: string, cause: string): CliError {
  return new CliError(EXIT.cannotWrite, `cannot write it: ${cause}`, path);
}
