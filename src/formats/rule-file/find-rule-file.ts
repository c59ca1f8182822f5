// Which rule file a pattern needs. Nothing here reads one, so asking loads no table code.

import { RuleError } from '../../core/errors.ts';
import { parseRule } from '../../core/rules/rule-notation.ts';
import type { Excerpt, RuleFile } from '../format.ts';
import { findHeaders, ruleOfHeader } from '../rle-header.ts';

/** In the order in which Golly looks for them. */
export const RULE_EXTENSIONS = ['.rule', '.table', '.tree'];

/** The formats with no header name their rule within this many characters. */
const PREAMBLE_LENGTH = 2 ** 20;

/**
 * One that came with the pattern, else what `lookUp` gives. That is not asked about B3/S23 or
 * LifeHistory, but may replace a built-in table.
 */
export function findRuleFile<Found>(
  excerpt: Excerpt,
  lookUp: (name: string) => Found,
): RuleFile | Found | undefined {
  const name = ruleTextOf(excerpt)?.split(':', 1)[0]!.trim();
  if (!name) return undefined;
  return namedIn(excerpt.ruleFiles ?? [], name) ?? (mayBeTable(name) ? lookUp(name) : undefined);
}

/** The first that is spelled just so, else the first in another letter case. */
export function namedIn<Named extends { readonly name: string }>(
  all: readonly Named[],
  name: string,
): Named | undefined {
  return (
    all.find((each) => each.name === name) ??
    all.find((each) => each.name.toLowerCase() === name.toLowerCase())
  );
}

export function mayBeTable(name: string): boolean {
  try {
    return parseRule(name).kind === 'table';
  } catch (error) {
    if (error instanceof RuleError) return true;
    throw error;
  }
}

/** A file of colours and icons alone may have a rule's name too. */
export function definesRule(text: string): boolean {
  return /^[ \t]*(?:@TABLE|@TREE|n_states *:|num_states *=)/im.test(text);
}

/** The rule that a file's name stands for, if it is a rule file's. */
export function ruleNameOfFile(path: string): string | undefined {
  const extension = RULE_EXTENSIONS.find((end) => path.toLowerCase().endsWith(end));
  return extension && path.slice(path.lastIndexOf('/') + 1, -extension.length);
}

function ruleTextOf({ text, format }: Excerpt): string | undefined {
  const [header] = format === 'rle' ? findHeaders(text) : [];
  const preamble = text.slice(0, header?.start ?? PREAMBLE_LENGTH);
  const stated = header && /^[^!$]*?\brules?\s*[=:]/i.test(header.rest) && ruleOfHeader(header);
  if (stated) return stated;
  const line = format === 'rle' ? /^[ \t]*#r[ \t](.*)/m : /^[ \t]*#(?:R|GOLLY)[ \t](.*)/m;
  return line.exec(preamble)?.[1];
}
