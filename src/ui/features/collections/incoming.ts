// The ways in which a collection arrives: as a zip, or as a folder that is picked or dropped.

import type { GivenFile } from '../../../collections/files.ts';
import { counted } from '../../../core/phrases.ts';
import { isLitter, isPatternFile } from '../../../formats/file-names.ts';
import { ruleNameOfFile } from '../../../formats/rule-file/find-rule-file.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { addCollection } from './importer.ts';
import { CollectionsWorker } from './worker.ts';

/** A zip that is opened with no more patterns than this is offered as a choice, and is not kept. */
const MOST_TO_CHOOSE_FROM = 20;

const given = (file: File): GivenFile => ({ path: file.webkitRelativePath || file.name, file });

export async function isCollection(file: File): Promise<boolean> {
  const worker = new CollectionsWorker();
  // What is wrong with a zip is told when it is read.
  const count = await worker.ask('count', [given(file)]).catch(() => 0);
  worker.bridge.stop();
  return count > MOST_TO_CHOOSE_FROM;
}

/** Zips are a collection each. A folder's files, or any others, are one together. */
export function addFiles(app: PageContext, files: readonly File[]): void {
  const folder = files[0]!.webkitRelativePath.split('/')[0];
  if (!folder && (files.length === 1 || files.every(({ name }) => /\.zip$/i.test(name)))) {
    for (const file of files) void addCollection(app, file.name, [given(file)]);
  } else void addCollection(app, folder || counted(files.length, 'file'), files.map(given));
}

/**
 * All that was dropped together is one collection, so Golly's Patterns finds its Rules.
 *
 * @param open is given the files instead if they are nothing but rules.
 */
export async function addDropped(
  app: PageContext,
  entries: readonly FileSystemEntry[],
  open: (files: File[]) => unknown,
): Promise<void> {
  const name = entries.flatMap((entry) => (entry.isDirectory ? [entry.name] : [])).join(', ');
  const gathering = filesOf(entries);
  await app.notices.during(`Looking through ${name}…`, gathering);
  const files = await gathering;
  const rules = files.filter(({ path }) => ruleNameOfFile(path));
  if (rules.length > 0 && !files.some(({ path }) => isPatternFile(path))) {
    open(rules.map(({ file }) => file));
  } else await addCollection(app, name, files);
}

async function filesOf(entries: readonly FileSystemEntry[]): Promise<GivenFile[]> {
  const lists = entries.map(async (entry): Promise<GivenFile[]> => {
    if (entry.isDirectory) return filesOf(await entriesOf(entry as FileSystemDirectoryEntry));
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  });
  return (await Promise.all(lists)).flat();
}

/** A browser gives them a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (more.length === 0) return all;
    all.push(...more.filter(({ name }) => !isLitter(name)));
  }
}
