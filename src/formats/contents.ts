// Reading for those who can wait: the inflater and the table code load only if a file needs them.

import type { TableRule } from '../core/rules/rule.ts';
import { decodeText, isGzip, isZip } from './decode.ts';
import { contentsOfText } from './excerpts.ts';
import type { Contents, RuleFile } from './format.ts';

/** @returns also the whole `text`, unless it is a zip. */
export async function contentsOf(
  input: Uint8Array | string,
  fileName?: string,
): Promise<Contents & { text?: string }> {
  if (typeof input !== 'string' && isZip(input)) {
    return (await import('./zip-contents.ts')).contentsOfZip(input);
  }
  const text = await textOfFile(input);
  return { ...contentsOfText(text, fileName), text };
}

export async function textOfFile(input: Uint8Array | string): Promise<string> {
  const isPacked = typeof input !== 'string' && isGzip(input);
  return decodeText(isPacked ? (await import('./gunzip.ts')).gunzip(input) : input);
}

export async function loadTable(ruleFile: RuleFile): Promise<TableRule> {
  return (await import('./rule-file/rule-file.ts')).tableOf(ruleFile);
}
