// The file that "Export all" writes: see docs/stored-formats.md. It is JSON with a list for
// each section, and is written and read an entry at a time, so it has no limit of size.

import { FormatError, PetriError } from '../core/errors.ts';
import { handedOver } from './handed-over.ts';
import { isWorldsFile, WORLDS_FORMAT } from './is-worlds-file.ts';
import { jsonEntries } from './json-entries.ts';
import { newId } from './revision.ts';
import { fromTreeJson, toTreeJson, treeText } from './tree-json.ts';

/** Another section needs no new version: a reader that does not know it says so, and reads on. */
const VERSION = 2;

/** Whole groups of three, so that the pieces of Base64 join. */
const BYTES_A_PIECE = 3 * 2 ** 17;

export interface SectionReader {
  /** What one entry is called, in a message. */
  readonly noun: string;
  /** Throws a `PetriError` to leave the entry out. What it returns is a remark for the user. */
  take(entry: unknown): Promise<string | undefined>;
}

export async function writeWorldsFile(
  sections: Record<string, AsyncIterable<unknown> | Iterable<unknown>>,
): Promise<Blob> {
  const parts: BlobPart[] = [`{"format":"${WORLDS_FORMAT}","version":${VERSION}`];
  for (const [name, entries] of Object.entries(sections)) {
    parts.push(`,\n"${name}":[`);
    let comma = '';
    for await (const entry of entries) {
      parts.push(`${comma}\n`);
      for (const piece of treeJsonPieces(entry)) parts.push(await handedOver(piece));
      comma = ',';
    }
    parts.push('\n]');
  }
  return new Blob([...parts, '}\n'], { type: 'application/json' });
}

/** What `toTreeJson` gives, in pieces, of which none is as long as a large tree. */
function* treeJsonPieces(value: unknown): Generator<string> {
  const trees: Uint32Array[] = [];
  // No text of a user's can hold what is made up only now.
  const mark = newId();
  const around = toTreeJson(value, (tree) =>
    tree.byteLength > BYTES_A_PIECE ? (trees.push(tree), mark) : treeText(tree),
  );
  for (const [index, text] of around.split(mark).entries()) {
    yield text;
    const tree = trees[index] ?? new Uint32Array();
    const words = BYTES_A_PIECE / tree.BYTES_PER_ELEMENT;
    for (let at = 0; at < tree.length; at += words) yield treeText(tree.subarray(at, at + words));
  }
}

/** Hands each entry to its section's reader, and gives a phrase for all that was not whole. */
export async function readWorldsFile(
  file: Blob,
  sections: ReadonlyMap<string, SectionReader>,
): Promise<string[]> {
  if (!(await isWorldsFile(file))) {
    throw new FormatError('it is not a file that “Export all” wrote');
  }
  const problems: string[] = [];
  const counts = new Map<string, number>();
  const entries = jsonEntries(file);
  let next = await entries.next();
  for (; !next.done; next = await entries.next()) {
    const { key, text } = next.value;
    if (key === 'version' && Number(text) > VERSION) {
      throw new FormatError('a newer version of Petri wrote it');
    }
    if (key === 'format' || key === 'version') continue;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    const section = sections.get(key);
    const problem = section && (await readEntry(section, text));
    if (problem) problems.push(`${section.noun} ${count} ${problem}`);
    if (!section && count === 1) problems.push(`this version of Petri cannot read “${key}”`);
  }
  if (next.value) return problems;
  if (counts.size === 0) throw new FormatError('it is damaged or cut short');
  return [...problems, 'the rest of the file is damaged or cut short'];
}

async function readEntry(section: SectionReader, text: string): Promise<string | undefined> {
  try {
    return await section.take(fromTreeJson(text));
  } catch (error) {
    if (error instanceof SyntaxError) return 'was left out: it is damaged';
    if (error instanceof PetriError) return `was left out: ${error.message}`;
    if ((error as Error).name === 'QuotaExceededError') return 'was left out: storage is full';
    throw error;
  }
}
