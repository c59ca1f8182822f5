import { Gunzip } from 'fflate';
import { concat } from '../core/bytes.ts';
import { FormatError, LimitError } from '../core/errors.ts';
import { MAX_FILE_BYTES, MEGABYTE } from '../core/limits.ts';
import { crc32 } from './crc32.ts';
import { checkFileSize } from './decode.ts';

/** Deflate packs at most 1,032 bytes into one, so a bomb is caught within 8 MB of the limit. */
const BYTES_AT_A_TIME = 8192;

/** A member of a gzip file ends in the CRC-32 and the length of its contents. */
const TRAILER_BYTES = 8;

export function gunzip(packed: Uint8Array): Uint8Array {
  checkFileSize(packed.length);
  const chunks: Uint8Array[] = [];
  const memberEnds: { packed: number; unpacked: number }[] = [];
  let size = 0;

  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  stream.onmember = (offset) => memberEnds.push({ packed: offset, unpacked: size });
  try {
    for (let at = 0; at < packed.length && size <= MAX_FILE_BYTES; at += BYTES_AT_A_TIME) {
      stream.push(packed.subarray(at, at + BYTES_AT_A_TIME));
    }
  } catch {
    throw damaged();
  }
  if (size > MAX_FILE_BYTES) {
    throw new LimitError(`it unpacks to more than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
  }
  memberEnds.push({ packed: packed.length, unpacked: size });

  // fflate leaves the checksums unread, and a flipped bit can still inflate to a valid pattern.
  const bytes = concat(chunks);
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let start = 0;
  for (const end of memberEnds) {
    const trailer = end.packed - TRAILER_BYTES;
    const checksum = crc32(bytes.subarray(start, end.unpacked));
    if (trailer < TRAILER_BYTES || view.getInt32(trailer, true) !== checksum) throw damaged();
    start = end.unpacked;
  }
  return bytes;
}

function damaged(): FormatError {
  return new FormatError('the gzip data is damaged or cut short');
}
