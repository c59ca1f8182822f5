import { createReadStream } from 'node:fs';
import { PetriError } from '../core/errors.ts';
import { MEGABYTE } from '../core/limits.ts';
import { checkFileSize, decode, isGzip } from '../formats/decode.ts';
import { detectFormat } from '../formats/detect.ts';
import type { FormatName } from '../formats/format.ts';
import { causeOf, concerning, EXIT, Failure } from './failure.ts';
import { LIBRARY_PREFIX } from './syntax/pattern-option.ts';

/** The file name that stands for stdin, or for stdout. */
export const STANDARD_STREAM = '-';

export interface Input {
  /** What messages call it. */
  readonly file: string;
  readonly text: string;
  readonly format: FormatName;
}

export function orStdin(paths: readonly string[]): readonly string[] {
  return paths.length > 0 ? paths : [STANDARD_STREAM];
}

export async function readInput(path: string): Promise<Input> {
  if (path.startsWith(LIBRARY_PREFIX)) {
    return (await import('./library-input.ts')).libraryInput(path.slice(LIBRARY_PREFIX.length));
  }
  const file = path === STANDARD_STREAM ? 'stdin' : path;
  return concerning(file, async () => {
    const text = decode(await unpack(await readBytes(path, file)));
    return { file, text, format: detectFormat(text, path) };
  });
}

/** The inflater builds its tables as it loads, which most runs need not wait for. */
async function unpack(bytes: Uint8Array): Promise<Uint8Array> {
  return isGzip(bytes) ? (await import('../formats/gunzip.ts')).gunzip(bytes) : bytes;
}

/** As a stream, since a pipe or a device has no size to check beforehand. */
async function readBytes(path: string, file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream =
      path === STANDARD_STREAM
        ? process.stdin
        : createReadStream(path, { highWaterMark: MEGABYTE });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof PetriError) throw error;
    throw new Failure(EXIT.noInput, await whyUnreadable(path, error), file);
  }
  return Buffer.concat(chunks);
}

async function whyUnreadable(path: string, error: unknown): Promise<string> {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  const advice = isMissing && (await import('./missing-file.ts')).adviceOnMissing(path);
  return advice ? `${causeOf(error)}; ${advice}` : causeOf(error);
}
