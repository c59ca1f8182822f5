// What a collection is made from: the files of a zip or of a folder, sorted by what they are.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { LimitError, PetriError } from '../core/errors.ts';
import { MAX_COLLECTION_BYTES, MAX_ZIP_ENTRIES, MEGABYTE } from '../core/limits.ts';
import { grouped } from '../core/phrases.ts';
import { printable } from '../core/printable.ts';
import { checkFileSize, isZipped } from '../formats/decode.ts';
import { isLitter, isPatternFile, withoutEnding } from '../formats/file-names.ts';
import { ruleNameOfFile } from '../formats/rule-file/find-rule-file.ts';
import { readZip } from '../formats/zip.ts';

/** A file as the user gave it, with its path from the folder that they chose. */
export interface GivenFile {
  readonly path: string;
  readonly file: File;
}

export interface CollectionFile {
  readonly path: string;
  readonly size: number;
  /** Changes when its contents do: a checksum, or a time. */
  readonly edition: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

export interface Listed {
  /** The same for the same files, whatever their zip is called. */
  readonly id: string;
  /** Files that differ only in their endings are together, the most informative format first. */
  readonly groups: readonly (readonly CollectionFile[])[];
  readonly rules: readonly CollectionFile[];
  /** How many are neither: scripts, pictures and notes. */
  readonly others: number;
}

/** Golly's folder has zips among its patterns, and a zip of that folder has them too. */
const DEEPEST_ZIP = 2;

const isZipFile = ({ path }: CollectionFile): boolean => /\.zip$/i.test(path);

/** @throws a `PetriError` if they are too many, or are one zip that cannot be read. */
export async function listFiles(given: readonly GivenFile[]): Promise<Listed> {
  // The chosen folder may itself be hidden, as Golly's own is on Linux.
  const shown = given.filter(({ path }) => !isLitter(path.slice(path.indexOf('/') + 1)));
  const files = shown.map(fileOf);
  const isOneZip = shown.length === 1 && (await isZipped(shown[0]!.file));
  const all = await withZipsOpened(isOneZip ? await filesInZip(files[0]!) : files);
  all.sort((a, b) => compare(a.path, b.path));

  const patterns = all.filter((file) => isPatternFile(file.path) || isZipFile(file));
  const rules = all.filter(({ path }) => ruleNameOfFile(path));
  const groups = new Map<string, CollectionFile[]>();
  for (const file of patterns.sort((a, b) => rankOf(a) - rankOf(b))) {
    const stem = withoutEnding(file.path).toLowerCase();
    groups.set(stem, [...(groups.get(stem) ?? []), file]);
  }
  return {
    id: idOf([...patterns, ...rules]),
    groups: [...groups].sort(([a], [b]) => compare(a, b)).map(([, group]) => group),
    rules,
    others: all.length - patterns.length - rules.length,
  };
}

function fileOf({ path, file }: GivenFile): CollectionFile {
  const read = async (): Promise<Uint8Array> => {
    checkFileSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  };
  return { path: printable(path), size: file.size, edition: file.lastModified, read };
}

async function filesInZip(zip: CollectionFile): Promise<CollectionFile[]> {
  return readZip(await zip.read()).map(({ checksum, ...file }) => ({ ...file, edition: checksum }));
}

/** A zip that cannot be opened stays, as a file whose reading fails for the same cause. */
async function withZipsOpened(files: readonly CollectionFile[]): Promise<CollectionFile[]> {
  const all: CollectionFile[] = [];
  let [count, bytes] = [0, 0];
  const add = async (file: CollectionFile, depth: number): Promise<void> => {
    const { path, size } = file;
    const isRead = isZipFile(file) || isPatternFile(path) || ruleNameOfFile(path);
    if (isRead) checkLimits(++count, (bytes += size));
    if (!isZipFile(file) || depth >= DEEPEST_ZIP) return void all.push(file);
    let entries: CollectionFile[] = [];
    try {
      entries = await filesInZip(file);
    } catch (error) {
      if (!isFaultOfFile(error)) throw error;
      all.push({ ...file, read: () => Promise.reject(error) });
    }
    for (const entry of entries) await add({ ...entry, path: `${path}/${entry.path}` }, depth + 1);
  };
  for (const file of files) await add(file, 0);
  return all;
}

/** It is broken, or the browser could not read it, as when it has been moved since it was chosen. */
export function isFaultOfFile(error: unknown): error is Error {
  return error instanceof PetriError || error instanceof DOMException;
}

function checkLimits(count: number, bytes: number): void {
  if (count > MAX_ZIP_ENTRIES) {
    throw new LimitError(`it has more than the limit of ${grouped(MAX_ZIP_ENTRIES)} files`);
  }
  if (bytes > MAX_COLLECTION_BYTES) {
    throw new LimitError(`it has more than the limit of ${MAX_COLLECTION_BYTES / MEGABYTE} MB`);
  }
}

/** Plaintext and Life 1.0x often leave out the rule. */
function rankOf({ path }: CollectionFile): number {
  return Number(!/\.(?:rle|mc)(?:\.gz)?$/i.test(path));
}

/** By code point, so that an import goes on in the same order in any language. */
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function idOf(files: readonly CollectionFile[]): string {
  return digestOf(JSON.stringify(files.map(({ path, size, edition }) => [path, size, edition])));
}

/** A short key that no other text will have. */
export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);
}
