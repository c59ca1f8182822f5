// Rule files within a text: after an RLE's `!`, in a post, or as the whole of it.

import type { RuleFile } from '../format.ts';
import { lineNumberAt, linesOf, withoutMarkup } from '../lines.ts';
import { definesRule, ruleNameOfFile } from './find-rule-file.ts';

const HEADING = /(?:^|(?<=!)|\[code\])[ \t`]*@RULE[ \t]+([^\s:]+)/gim;
/** Outside a comment. */
const END_OF_BLOCK = /^([^#]*?)(?:\[\/code\]|```)/i;
const START_OF_PATTERN = /^(?:x\s*=\s*\d|\[M2\])/i;

/** Macrocell has no place for a rule file, so there it follows the nodes as comments of this kind. */
const COMMENTED = /^#> @RULE ([^\s:]+).*(?:\n#>.*)*/m;

export function asComments(source: string): string {
  return source.replace(/^.*\n/gm, '#> $&');
}

/** @returns them, and the text with blank lines in their place, so that its lines keep their numbers. */
export function takeRuleFiles(
  text: string,
  fileName = '',
): { rest: string; ruleFiles: RuleFile[] } {
  const commented = text.includes('\n#> @') && COMMENTED.exec(text);
  if (commented) {
    const linesBefore = lineNumberAt(text, commented.index) - 1;
    const ruleFile = { name: commented[1]!, text: commented[0].replace(/^#>/gm, ''), linesBefore };
    return { rest: text.replace(COMMENTED, breaksOf), ruleFiles: [ruleFile] };
  }
  const headings = text.includes('@') ? [...text.matchAll(HEADING)] : [];
  const name = ruleNameOfFile(fileName);
  if (name && headings.length === 0 && definesRule(text)) {
    return { rest: '', ruleFiles: [{ name, text }] };
  }

  const ruleFiles: RuleFile[] = [];
  let [rest, taken, linesBefore] = ['', 0, 0];
  headings.forEach((heading, index) => {
    const start = heading.index + heading[0].indexOf('@');
    const own = untilItsEnd(text.slice(start, headings[index + 1]?.index));
    if (!definesRule(own)) return;
    const [before, blank] = [text.slice(taken, start), breaksOf(own)];
    linesBefore += breaksOf(before).length;
    ruleFiles.push({ name: heading[1]!, text: own, linesBefore });
    linesBefore += blank.length;
    rest += before + blank;
    taken = start + own.length;
  });
  return { rest: rest + text.slice(taken), ruleFiles };
}

/** At a pattern, with the comments before it, or at the end of a code block; but not in its prose. */
function untilItsEnd(text: string): string {
  let isDefined = false;
  let comments: number | undefined;
  for (const line of linesOf(text)) {
    const content = withoutMarkup(line.text);
    const last = isDefined && END_OF_BLOCK.exec(line.text);
    if (last) return text.slice(0, line.start) + last[1];
    if (isDefined && START_OF_PATTERN.test(content)) return text.slice(0, comments ?? line.start);
    isDefined ||= definesRule(content);
    comments = content.startsWith('#') ? (comments ?? line.start) : undefined;
  }
  return text;
}

function breaksOf(text: string): string {
  return text.replace(/[^\n]+/g, '');
}
