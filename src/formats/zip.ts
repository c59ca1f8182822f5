// Lists a zip archive, and unpacks an entry when asked. fflate's own `unzip` believes the sizes that
// an archive claims and leaves its checksums unread, so it only inflates here.

import { Inflate } from 'fflate';
import { concat } from '../core/bytes.ts';
import { FormatError, LimitError } from '../core/errors.ts';
import { MAX_FILE_BYTES, MAX_ZIP_ENTRIES, MEGABYTE } from '../core/limits.ts';
import { grouped } from '../core/phrases.ts';
import { printable } from '../core/printable.ts';
import { crc32 } from './crc32.ts';
import { checkFileSize } from './decode.ts';
import { isLitter } from './file-names.ts';

export interface ZipEntry {
  /** With `/` after each folder. It is a label: nothing is ever written there. */
  readonly path: string;
  /** Once it is unpacked. */
  readonly size: number;
  readonly checksum: number;
  /** @throws a `FormatError` if it is damaged, or packed in a way that Petri does not know. */
  read(): Uint8Array;
}

/** The records of an archive: how long the fixed part of each is, and where its fields lie. */
const END = { signature: 0x06054b50, length: 22, entries: 10, directory: 16 };
// prettier-ignore
const LISTING = {
  signature: 0x02014b50, length: 46, flags: 8, method: 10, checksum: 16, packedSize: 20, size: 24,
  nameLength: 28, extraLength: 30, commentLength: 32, header: 42,
};
const HEADER = { length: 30, nameLength: 26, extraLength: 28 };

const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 1;

/** Deflate packs at most 1,032 bytes into one, so a false size is caught within 8 MB. */
const BYTES_AT_A_TIME = 8192;

/** @throws a `LimitError` if all of it would unpack to more than a pattern file may be. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  checkFileSize(bytes.length);
  const archive = new Archive(bytes);
  const end = archive.findEnd();
  const count = archive.u16(end + END.entries);
  if (count > MAX_ZIP_ENTRIES) {
    throw new LimitError(`it has more than the limit of ${grouped(MAX_ZIP_ENTRIES)} files`);
  }
  const entries: ZipEntry[] = [];
  let [at, size, packedSize] = [archive.u32(end + END.directory), 0, 0];
  for (let index = 0; index < count; index++) {
    const listing = at;
    if (archive.u32(listing) !== LISTING.signature) throw damaged();
    size += archive.u32(listing + LISTING.size);
    packedSize += archive.u32(listing + LISTING.packedSize);
    const name = listing + LISTING.length;
    at = name + archive.u16(listing + LISTING.nameLength);
    const path = printable(new TextDecoder().decode(bytes.subarray(name, at))).replaceAll(
      '\\',
      '/',
    );
    at += archive.u16(listing + LISTING.extraLength) + archive.u16(listing + LISTING.commentLength);
    if (path.endsWith('/') || isLitter(path)) continue;
    entries.push({
      path,
      size: archive.u32(listing + LISTING.size),
      checksum: archive.u32(listing + LISTING.checksum),
      read: () => archive.unpack(listing),
    });
  }
  checkUnpackedSize(size);
  // Entries that share their bytes would multiply the work.
  if (packedSize > bytes.length) throw damaged();
  return entries;
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LimitError(`it unpacks to more than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
  }
}

class Archive {
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  u16(at: number): number {
    if (at + 2 > this.bytes.length) throw damaged();
    return this.view.getUint16(at, true);
  }

  u32(at: number): number {
    return this.u16(at) + this.u16(at + 2) * 2 ** 16;
  }

  /** The last record, which a comment of up to 64 KB may follow. */
  findEnd(): number {
    const last = this.bytes.length - END.length;
    for (let at = last; at >= Math.max(last - 2 ** 16, 0); at--) {
      if (this.u32(at) === END.signature) return at;
    }
    throw damaged();
  }

  unpack(listing: number): Uint8Array {
    const method = this.u16(listing + LISTING.method);
    if (this.u16(listing + LISTING.flags) & ENCRYPTED || ![STORED, DEFLATED].includes(method)) {
      throw new FormatError('it has a password, or is packed in an unusual way: unpack it first');
    }
    const header = this.u32(listing + LISTING.header);
    const labels = this.u16(header + HEADER.nameLength) + this.u16(header + HEADER.extraLength);
    const start = header + HEADER.length + labels;
    const packed = this.bytes.subarray(start, start + this.u32(listing + LISTING.packedSize));
    const size = this.u32(listing + LISTING.size);
    const contents = method === STORED ? packed : inflate(packed, size);
    const checksum = this.u32(listing + LISTING.checksum);
    if (contents.length !== size || crc32(contents) >>> 0 !== checksum) throw damaged();
    return contents;
  }
}

/** Stops soon after `most` bytes. */
function inflate(packed: Uint8Array, most: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= most; at += BYTES_AT_A_TIME) {
      stream.push(packed.subarray(at, at + BYTES_AT_A_TIME));
    }
  } catch {
    throw damaged();
  }
  return concat(chunks);
}

function damaged(): FormatError {
  return new FormatError('the zip archive is damaged or cut short');
}
