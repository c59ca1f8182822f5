import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A new folder with the given files, removed when the test ends. */
export function scratchFolder(files = {}, whenDone = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'petri-'));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}
