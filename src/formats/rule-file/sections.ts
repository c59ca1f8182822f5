// A rule file is a row of sections, each under a line such as `@TABLE`.

import type { State } from '../../core/cells/cell.ts';
import { FormatError } from '../../core/errors.ts';
import { MAX_STATES } from '../../core/limits.ts';
import { atLine, linesOf, quote } from '../lines.ts';

export interface Section {
  /** In capitals, without the `@`. */
  readonly name: string;
  /** What follows the name on its line. */
  readonly argument: string;
  /** The number of that line. */
  readonly line: number;
  /** The lines below it, trimmed. */
  readonly body: string[];
}

/** In the order of the file. Of two with one name, only the first counts. */
export function sectionsOf(text: string): Section[] {
  const sections = new Map<string, Section>();
  let body: string[] = [];
  for (const { text: raw, number } of linesOf(text)) {
    const [, word, argument = ''] = /^@([a-z]+)\s*(.*)/is.exec(raw.trim()) ?? [];
    const name = word?.toUpperCase();
    if (!name) body.push(raw.trim());
    else if (sections.has(name)) body = [];
    else sections.set(name, { name, argument, line: number, body: (body = []) });
  }
  return sections.size > 0 ? [...sections.values()] : [wholeFile(body)];
}

/** An old `.table` or `.tree` is one section, with no heading. */
function wholeFile(body: string[]): Section {
  const name = body.some((line) => /^num_states/i.test(line)) ? 'TREE' : 'TABLE';
  return { name, argument: '', line: 0, body };
}

/** Reads each line that has more than a comment, and blames it for what goes wrong meanwhile. */
export function readSection(section: Section, read: (text: string, line: number) => void): void {
  section.body.forEach((whole, index) => {
    const text = whole.split('#', 1)[0]!.trim();
    const line = section.line + 1 + index;
    if (text) atLine(line, () => read(text, line));
  });
}

export function parseStateCount(text: string): number {
  const count = Number(/^\d+/.exec(text)?.[0]);
  if (count >= 2 && count <= MAX_STATES) return count;
  throw new FormatError(`a rule has 2 to ${MAX_STATES} states, not ${quote(text)}`);
}

export function parseState(text: string, states: number): State {
  if (/^\d+$/.test(text) && Number(text) < states) return Number(text);
  throw new FormatError(`there is no state ${quote(text)}: the rule has 0 to ${states - 1}`);
}
