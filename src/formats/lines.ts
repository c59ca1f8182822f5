import { FormatError, LimitError, PetriError } from '../core/errors.ts';
import { printable } from '../core/printable.ts';

export interface TextLine {
  readonly text: string;
  /** Counts from 1. */
  readonly number: number;
  /** Where the line starts in the whole text. */
  readonly start: number;
}

/** One at a time, as a reader may need only the first few of millions. */
export function* linesOf(text: string): Generator<TextLine> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = endOfLine(text, start);
    yield { text: text.slice(start, end), number, start };
    start = end + 1;
  }
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function startOfLine(text: string, at: number): number {
  return at > 0 ? text.lastIndexOf('\n', at - 1) + 1 : 0;
}

/** Whether a `#` between `from` and `at` makes a comment of what stands at `at`. */
export function isInComment(text: string, from: number, at: number): boolean {
  // Searching forwards is much the quicker, and most cells have no comment among them.
  if (!text.slice(from, at).includes('#')) return false;
  return text.slice(Math.max(from, startOfLine(text, at)), at).includes('#');
}

/** What forums, chats and mail put at the start of a line. */
const MARKUP = /^[\s>`]*(?:\[code[^\]]{0,40}\]\s*)?/i;

export function withoutMarkup(line: string): string {
  return line.replace(MARKUP, '').trimEnd();
}

export function lineNumberAt(text: string, index: number): number {
  let number = 1;
  for (let end = endOfLine(text, 0); end < index; end = endOfLine(text, end + 1)) number++;
  return number;
}

/** The same error, blamed on a line. Faults of the program itself pass unchanged. */
export function blame(error: unknown, line: number): unknown {
  if (!(error instanceof PetriError) || (error instanceof FormatError && error.line)) return error;
  return Object.assign(new FormatError(printable(error.message), line), { cause: error });
}

/** The same error, placed in a larger text, or in a file that the one being read led to. */
export function inFile(error: unknown, file: string | undefined, linesBefore = 0): unknown {
  if (error instanceof LimitError && file) return new LimitError(`${file}: ${error.message}`);
  if (!(error instanceof FormatError) || !(file || linesBefore)) return error;
  const placed = new FormatError(error.message, error.line && error.line + linesBefore, file);
  return Object.assign(placed, { cause: error.cause });
}

export function atLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blame(error, line);
  }
}

/** Reads each line that is not blank, trimmed, and blames it for what goes wrong meanwhile. */
export function readLines(text: string, read: (line: string) => void): void {
  for (const line of linesOf(text)) {
    const content = line.text.trim();
    if (content) atLine(line.number, () => read(content));
  }
}

/** A piece of a file, fit to stand in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}
