// All saved worlds and stamps as one JSON file: see docs/history-and-sharing.md.

import { FormatError, PetriError } from '../core/errors.ts';
import { checkFileSize, decode } from '../formats/decode.ts';
import { fromBase64Url, toBase64Url } from './base64url.ts';
import { decodePattern, encodePattern, type SavedPattern, type SavedView } from './save-format.ts';
import { decodeStamp, encodeStamp, type SavedStamp } from './stamp-format.ts';

const FORMAT = 'petri-worlds';
const VERSION = 1;

/** A saved world with all that belongs to it, apart from any database. */
export interface PortableWorld {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly title?: string;
  readonly pattern: SavedPattern;
  readonly view?: SavedView;
}

interface WorldsFile {
  readonly worlds: readonly PortableWorld[];
  readonly stamps: readonly SavedStamp[];
}

type Entry = Omit<PortableWorld, 'pattern'> & {
  readonly pattern: Omit<SavedPattern, 'tree'> & { readonly tree: string };
};

export function writeWorldsFile({ worlds, stamps }: WorldsFile): string {
  const entries = worlds.map(({ id, savedAt, title, view, pattern }): Entry => {
    const { buffer, byteOffset, byteLength } = pattern.tree;
    const tree = toBase64Url(new Uint8Array(buffer, byteOffset, byteLength));
    return { id, savedAt, title, view, pattern: { ...pattern, tree } };
  });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, worlds: entries, stamps }, null, 2)}\n`;
}

/** Gives everything or nothing: a `FormatError` names the first that is at fault. */
export async function readWorldsFile(file: Blob): Promise<WorldsFile> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { format, version, worlds, stamps = [] } = parse(decode(bytes)) ?? {};
  if (format !== FORMAT) throw notWorlds();
  if (Number(version) > VERSION) throw new FormatError('a newer version of Petri wrote it');
  if (version !== VERSION || !Array.isArray(worlds) || !Array.isArray(stamps)) {
    throw new FormatError('parts of it are missing');
  }
  return {
    worlds: readEach('world', worlds, (entry) => worldOf(entry ?? {})),
    stamps: readEach('stamp', stamps, (entry) => encodeStamp(decodeStamp(entry))),
  };
}

function readEach<Raw, Read>(noun: string, entries: Raw[], read: (entry: Raw) => Read): Read[] {
  return entries.map((entry, index) => {
    try {
      return read(entry);
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      throw new FormatError(`${noun} ${index + 1} of ${entries.length}: ${error.message}`);
    }
  });
}

function parse(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch {
    throw text.includes(FORMAT) ? new FormatError('it is damaged or cut short') : notWorlds();
  }
}

function worldOf({ id, savedAt, title, view, pattern }: Partial<Entry>): PortableWorld {
  const texts = [id, title ?? '', pattern?.name ?? '', pattern?.author ?? '', pattern?.tree];
  const comments: unknown[] = Array.isArray(pattern?.comments) ? pattern.comments : [];
  const dated = typeof savedAt === 'number' && !Number.isNaN(new Date(savedAt).getTime());
  if (!dated || [...texts, ...comments].some((text) => typeof text !== 'string')) {
    throw new FormatError('parts of it are missing');
  }
  const bytes = fromBase64Url(pattern!.tree);
  if (!bytes || bytes.length % Uint32Array.BYTES_PER_ELEMENT) {
    throw new FormatError('its cells are damaged');
  }
  const checked = decodePattern({ ...pattern, tree: new Uint32Array(bytes.buffer) });
  return { id: id!, savedAt, title: title ?? undefined, view, pattern: encodePattern(checked) };
}

function notWorlds(): FormatError {
  return new FormatError('it is not a file that “Export all” wrote');
}
