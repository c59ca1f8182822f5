// Finds the patterns in a text: the one of a file, or the several of a post.

import { FormatError } from '../core/errors.ts';
import { objectAddressesIn } from './catagolue.ts';
import { detectFormat, whyNoPattern, whyOtherFile } from './detect.ts';
import { withLineBreaks } from './flattened.ts';
import type { Contents, Excerpt } from './format.ts';
import {
  endOfLine,
  isInComment,
  lineNumberAt,
  linesOf,
  startOfLine,
  withoutMarkup,
} from './lines.ts';
import { endsInProse, patternsAmongProse } from './prose.ts';
import { findHeaders, type Header } from './rle-header.ts';
import { takeRuleFiles } from './rule-file/embedded.ts';

/** @throws a `FormatError` if it has neither a pattern nor a rule file. */
export function contentsOfText(text: string, fileName?: string): Contents {
  const { rest, ruleFiles } = takeRuleFiles(text, fileName);
  if (ruleFiles.length > 0 && !rest.trim()) return { excerpts: [], ruleFiles };
  try {
    const excerpts = findExcerpts(rest, fileName).map((excerpt) => ({ ...excerpt, ruleFiles }));
    return { excerpts, ruleFiles };
  } catch (error) {
    if (error instanceof FormatError && ruleFiles.length > 0) return { excerpts: [], ruleFiles };
    throw error;
  }
}

/** @throws a `FormatError` if there are only rule files. */
export function patternsOf({ excerpts: [first, ...others] }: Contents): [Excerpt, ...Excerpt[]] {
  if (!first) throw new FormatError('it defines a rule, and has no pattern');
  return [first, ...others];
}

/**
 * Those with an RLE header come first, as the surest.
 *
 * @throws a `FormatError` if there is none.
 */
function findExcerpts(text: string, fileName?: string): [Excerpt, ...Excerpt[]] {
  const isSigned = /^\s*(?:\[M2\]|#Life\s*1\.0[56])/i.test(text);
  const headers = isSigned ? [] : findHeaders(text);
  const found = headers.length > 0 ? aroundHeaders(text, headers) : withoutHeader(text, fileName);
  // Beside cells, an address only says where they came from.
  const [first, ...others] = found.length > 0 ? found : objectAddressesIn(text);
  if (!first) throw whyNoPattern(text);
  return [first, ...others];
}

/** The line of the whole text by which a reader would find the pattern. */
export function firstLineOf({ text, format, linesBefore }: Excerpt): number {
  const header = format === 'rle' ? findHeaders(text)[0] : undefined;
  return linesBefore + lineNumberAt(text, header?.start ?? 0);
}

function withoutHeader(flat: string, fileName?: string): Excerpt[] {
  const text = withLineBreaks(flat);
  const format = detectFormat(text, fileName);
  if (!format) {
    const refusal = whyOtherFile(text);
    if (refusal) throw refusal;
    return patternsAmongProse(text, 0);
  }
  const isPost = format === 'rle' ? text.indexOf('!') < text.lastIndexOf('!') : endsInProse(text);
  const found = isPost ? patternsAmongProse(text, 0) : [];
  const isFromStart = found[0] && found[0].linesBefore === 0;
  return isFromStart ? found : [{ text, format, linesBefore: 0 }];
}

function aroundHeaders(text: string, headers: readonly Header[]): Excerpt[] {
  const headed: Excerpt[] = [];
  const others = [patternsAmongProse(text.slice(0, startOfLine(text, headers[0]!.start)), 0)];
  let [start, linesBefore] = [0, 0];
  headers.forEach((header, index) => {
    const next = headers[index + 1];
    const limit = next ? startOfPreamble(text, next, header.end) : text.length;
    const own = text.slice(start, limit);
    headed.push({ text: own, format: 'rle', linesBefore });

    const end = afterClosingMark(own, header.end - start);
    if (/\S/.test(own.slice(end))) {
      others.push(
        patternsAmongProse(own.slice(end), linesBefore + countBreaks(own.slice(0, end)), true),
      );
    }
    if (next) [start, linesBefore] = [limit, linesBefore + countBreaks(own)];
  });
  return [...headed, ...others.flat()];
}

/** Where the `#` lines that lead up to a header start, after `from`. */
function startOfPreamble(text: string, header: Header, from: number): number {
  const between = text.slice(from, header.start);
  if (!between.includes('\n')) return from + between.search(/#[A-Za-z]\S* [^$]*$|$/);
  let start: number | undefined;
  for (const line of linesOf(between)) {
    const content = withoutMarkup(line.text);
    if (content.startsWith('#')) start ??= line.start;
    else if (content) start = undefined;
  }
  return from + (start ?? startOfLine(between, between.length));
}

/** Just past the first `!` that is not in a comment; without one, the end. */
function afterClosingMark(text: string, from: number): number {
  for (let at = text.indexOf('!', from); at >= 0; at = text.indexOf('!', endOfLine(text, at))) {
    if (!isInComment(text, from, at)) return at + 1;
  }
  return text.length;
}

function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
