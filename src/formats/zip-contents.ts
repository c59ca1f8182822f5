// The patterns in a zip archive, and the rule files that came with them.

import { FormatError } from '../core/errors.ts';
import { decodeText, isGzip } from './decode.ts';
import { contentsOfText } from './excerpts.ts';
import { isPatternFile } from './file-names.ts';
import type { Contents, Excerpt, RuleFile } from './format.ts';
import { gunzip } from './gunzip.ts';
import { inFile } from './lines.ts';
import { definesRule, ruleNameOfFile } from './rule-file/find-rule-file.ts';
import { checkUnpackedSize, readZip, type ZipEntry } from './zip.ts';

/** Scripts, pictures and notes are passed over. Patterns nearer to the top folder come first. */
export function contentsOfZip(bytes: Uint8Array): Contents {
  const depthOf = ({ path }: ZipEntry): number => path.split('/').length;
  const entries = readZip(bytes).sort((a, b) => depthOf(a) - depthOf(b));
  let size = 0;
  const textOf = (entry: ZipEntry): string => {
    const packed = entry.read();
    const unpacked = isGzip(packed) ? gunzip(packed) : packed;
    checkUnpackedSize((size += unpacked.length));
    return decodeText(unpacked);
  };

  const ruleFiles: RuleFile[] = [];
  const found: Contents[] = [];
  const failures: unknown[] = [];
  for (const entry of entries) {
    const [file, name] = [entry.path, ruleNameOfFile(entry.path)];
    if (!name && !isPatternFile(file)) continue;
    const text = textOf(entry);
    if (name && definesRule(text)) ruleFiles.push({ name, text, file });
    if (name) continue;
    try {
      found.push(labelled(contentsOfText(text, file), file));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      failures.push(inFile(error, file));
    }
  }
  if (found.length === 0 && (failures.length > 0 || ruleFiles.length === 0)) {
    throw failures[0] ?? new FormatError('the zip archive holds no pattern file');
  }

  const leftOut = `no pattern was found in ${failures.length} of the archive's pattern files`;
  const excerpts = found.flatMap((contents) =>
    contents.excerpts.map((excerpt): Excerpt => ({
      ...excerpt,
      ruleFiles: contents.ruleFiles.length > 0 ? [...contents.ruleFiles, ...ruleFiles] : ruleFiles,
      warning: excerpt.warning ?? (failures.length > 0 ? leftOut : undefined),
    })),
  );
  return { excerpts, ruleFiles: [...ruleFiles, ...found.flatMap((each) => each.ruleFiles)] };
}

function labelled({ excerpts, ruleFiles }: Contents, file: string): Contents {
  return {
    excerpts: excerpts.map((each) => ({ ...each, entry: file })),
    ruleFiles: ruleFiles.map((each) => ({ ...each, file })),
  };
}
